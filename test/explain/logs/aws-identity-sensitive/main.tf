terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_iam_role" "a" {
  name               = "a"
  assume_role_policy = "{}"
}
import {
  to       = aws_iam_role.a
  identity = { name = sensitive("a") }
}
