module "child" {
  source    = "./child"
  providers = { random = random.x }
}
