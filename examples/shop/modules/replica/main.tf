terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

variable "prefix" {
  type = string
}

resource "aws_s3_bucket" "backups" {
  bucket = "${var.prefix}-backups"
}
