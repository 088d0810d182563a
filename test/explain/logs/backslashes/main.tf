resource "random_id" "a" {
  for_each    = toset(["api", "web"])
  byte_length = 4
}
