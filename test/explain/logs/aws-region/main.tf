terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_cloudwatch_log_group" "audit" {
  name   = "audit"
  region = "us-west-2"
}

import {
  to = aws_cloudwatch_log_group.audit
  id = "audit"
}
