terraform {
  required_providers {
    random = { source = "hashicorp/random", configuration_aliases = [random.x] }
  }
}
resource "random_id" "a" {
  byte_length = 4
}
