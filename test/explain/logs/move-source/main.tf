resource "random_id" "b" {
  byte_length = 4
}
moved {
  from = random_id.a
  to   = random_id.b
}

import {
  to = random_id.a
  id = "p-9hUg"
}
