# Each object has a namesake in the other region.
resource "aws_vpc" "site" {
  for_each   = toset([local.site.home, local.site.replica])
  region     = each.key
  cidr_block = "10.4.0.0/16"
}

resource "aws_subnet" "site" {
  for_each   = aws_vpc.site
  region     = each.key
  vpc_id     = each.value.id
  cidr_block = "10.4.1.0/24"
}

resource "aws_secretsmanager_secret" "site" {
  for_each = aws_vpc.site
  region   = each.key
  name     = local.prefix
}
