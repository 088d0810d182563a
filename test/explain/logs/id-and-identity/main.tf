resource "random_id" "a" {
  byte_length = 4
}

import {
  identity = { id = "a" }
  to = random_id.a
  id = "p-9hUg"
}
