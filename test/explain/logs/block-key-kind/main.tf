resource "random_id" "a" {
  count       = 1
  byte_length = 4
}

import {
  to = random_id.a["0"]
  id = "p-9hUg"
}
