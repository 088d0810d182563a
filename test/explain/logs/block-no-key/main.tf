resource "random_id" "a" {
  for_each    = toset(["api", "web"])
  byte_length = 4
}

import {
  to = random_id.a
  id = "p-9hUg"
}
