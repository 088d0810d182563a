resource "random_id" "a" {
  byte_length = 4
}
resource "random_id" "b" {
  byte_length = 4
}

import {
  to = random_id.a
  id = random_id.b.hex
}
