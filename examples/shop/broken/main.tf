terraform {
  required_version = ">= 1.7"

  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

variable "regions" {
  default = { home = "eu-west-1", standby = "eu-central-1" }
}

locals {
  prefix   = "corner-shop"
  services = toset(["storefront", "orders"])
}

provider "aws" {
  region = var.regions.home
}

provider "aws" {
  alias  = "standby"
  region = var.regions.standby
}

module "replica" {
  source    = "../modules/replica"
  providers = { aws = aws.standby }
  prefix    = local.prefix
}

resource "aws_cloudwatch_log_group" "service" {
  for_each = local.services
  name     = format("/ecs/%s/%s", local.prefix, each.key)
}

resource "aws_lambda_permission" "api" {
  function_name = "${local.prefix}-checkout"
  statement_id  = "AllowApi"
  action        = "lambda:InvokeFunction"
  principal     = "apigateway.amazonaws.com"
}

resource "aws_ecr_repository" "standby" {
  region = var.regions.standby
  name   = "${local.prefix}/storefront"
}
