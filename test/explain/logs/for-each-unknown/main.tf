resource "random_id" "a" {
  for_each    = toset(["api", "web"])
  byte_length = 4
}
resource "random_id" "b" {
  byte_length = 4
}

import {
  for_each = toset([random_id.b.hex])
  to = random_id.a[each.key]
  id = "p-9hUg"
}
