resource "random_id" "a" {
  for_each    = toset(["api", "web"])
  byte_length = 4
}

import {
  for_each = toset(["api"])
  to = random_id.a[each.key]
  id = "p-9hUg"
}
