terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_lambda_permission" "api" {
  function_name = "enrich"
  statement_id  = "AllowApi"
  action        = "lambda:InvokeFunction"
  principal     = "apigateway.amazonaws.com"
}
