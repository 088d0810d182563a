resource "random_id" "a" {
  provider    = random.x
  byte_length = 4
}
