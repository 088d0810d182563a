terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region            = local.site.home
  s3_use_path_style = true
  max_retries       = 1
}

provider "aws" {
  alias             = "replica"
  region            = local.site.replica
  s3_use_path_style = true
  max_retries       = 1
}

variable "stage" {
  type = string
}

data "aws_caller_identity" "this" {}
data "aws_partition" "this" {}
data "aws_region" "this" {}

data "aws_iam_policy_document" "trust" {
  statement {
    actions = ["sts:AssumeRole"]
    principals {
      type        = "Service"
      identifiers = ["lambda.amazonaws.com", "states.amazonaws.com"]
    }
  }
}

locals {
  site   = yamldecode(file("${path.module}/site.yaml"))
  area   = regex("^([a-z]+)-([a-z]+)-(\\d)$", data.aws_region.this.region)
  prefix = "%{if var.stage != "live"}${var.stage}-%{endif}meter-${local.area[0]}${substr(local.area[1], 0, 1)}${local.area[2]}"
  routes = { for route in local.site.routes : "${upper(route.method)} /${route.path}" => route }
  open   = jsonencode({ Version = "2012-10-17", Statement = [{ Sid = "a", Effect = "Allow", Principal = "*", Action = "sqs:SendMessage", Resource = "*" }] })
}

module "consumer" {
  source   = "./modules/consumer"
  for_each = toset(local.site.consumers)
  name     = "${local.prefix}-${each.key}"
  topic    = aws_sns_topic.readings
  trust    = data.aws_iam_policy_document.trust.json
  policy   = local.open
}

module "archive" {
  source    = "./modules/archive"
  providers = { aws = aws.replica }
  prefix    = local.prefix
}
