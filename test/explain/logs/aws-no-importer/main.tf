terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_iam_policy_attachment" "a" {
  name       = "a"
  policy_arn = "arn:aws:iam::123456789012:policy/a"
  users      = ["a"]
}

import {
  to = aws_iam_policy_attachment.a
  id = "a"
}
