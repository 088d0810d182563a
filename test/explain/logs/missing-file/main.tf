resource "random_id" "a" {
  byte_length = 4
}
locals {
  key = file("absent.pem")
}
output "key" {
  value = local.key
}
