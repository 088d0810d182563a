resource "random_id" "a" {
  byte_length = 4
}

import {
  to = random_id.c
  id = "p-9hUg"
}
