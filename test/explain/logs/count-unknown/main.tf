resource "random_id" "a" {
  byte_length = 4
}
resource "random_id" "b" {
  byte_length = 4
}
resource "random_id" "c" {
  count       = length(random_id.b.hex)
  byte_length = 4
}
