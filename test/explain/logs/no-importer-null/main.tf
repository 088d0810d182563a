resource "null_resource" "a" {}

import {
  to = null_resource.a
  id = "p-9hUg"
}
