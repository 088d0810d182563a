resource "random_id" "a" {
  byte_length = 8
}

import {
  to = random_id.a
  id = "p-9hUg"
}
