module "child" {
  source = "./child"
}

import {
  to = module.child.random_id.z
  id = "p-9hUg"
}
