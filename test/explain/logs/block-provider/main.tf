resource "random_id" "a" {
  byte_length = 4
}
provider "random" {
  alias = "x"
}

import {
  provider = random.x
  to = random_id.a
  id = "p-9hUg"
}
