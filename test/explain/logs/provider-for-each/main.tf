provider "random" {
  alias    = "x"
  for_each = toset(["a"])
}
resource "random_id" "a" {
  provider    = random.x["b"]
  byte_length = 4
}
