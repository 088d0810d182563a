terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

provider "aws" {
  region = "us-east-1"

  # A local mock of AWS needs this. The real one does not mind it.
  s3_use_path_style = true
}
