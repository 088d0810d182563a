resource "random_id" "a" {
  for_each    = toset(["api", "web"])
  byte_length = 4
}
variable "key" {
  default = "api"
}

import {
  to = random_id.a[var.key]
  id = "p-9hUg"
}
