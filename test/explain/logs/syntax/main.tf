resource "random_id" "a" {
  byte_length = 4
}
locals {
  20240117 = "EU"
}
