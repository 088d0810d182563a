resource "random_id" "a" {
  byte_length = 4
}

import {
  to = module.x.random_id.a
  id = "p-9hUg"
}
