terraform {
  required_version = ">= 1.7"
}
resource "random_id" "a" {
  byte_length = 4
}
