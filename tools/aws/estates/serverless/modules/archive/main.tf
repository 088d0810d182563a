terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

variable "prefix" {}

data "aws_region" "this" {}

resource "aws_s3_bucket" "this" {
  bucket = "${var.prefix}-archive-${data.aws_region.this.name}"
}

resource "aws_s3_bucket_versioning" "this" {
  bucket = aws_s3_bucket.this.id
  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_ownership_controls" "this" {
  bucket = aws_s3_bucket_versioning.this.id
  rule {
    object_ownership = "BucketOwnerPreferred"
  }
}

resource "aws_s3_bucket_acl" "this" {
  bucket = aws_s3_bucket_ownership_controls.this.id
  acl    = "private"
}

resource "aws_s3_bucket_public_access_block" "this" {
  bucket            = aws_s3_bucket_acl.this.bucket
  block_public_acls = true
}

resource "aws_s3_object" "readme" {
  bucket  = aws_s3_bucket_public_access_block.this.id
  key     = "docs/${aws_s3_bucket.this.bucket_domain_name}.txt"
  content = "Readings."
}

resource "aws_cloudwatch_log_group" "this" {
  name = "/archive/${aws_s3_bucket.this.region}"
}
