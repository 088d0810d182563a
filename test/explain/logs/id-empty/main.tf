resource "random_id" "a" {
  byte_length = 4
}

import {
  to = random_id.a
  id = ""
}
