# __generated__ by Terraform
# Please review these resources and move them into your main configuration files.

# __generated__ by Terraform from "checkout/arn:aws:iam::123456789012:policy/write-orders"
resource "aws_iam_role_policy_attachment" "checkout" {
  policy_arn = "arn:aws:iam::123456789012:policy/write-orders"
  role       = "checkout"
}

# __generated__ by Terraform from "/shop/checkout"
resource "aws_cloudwatch_log_group" "checkout" {
  deletion_protection_enabled = false
  kms_key_id                  = null
  name                        = "/shop/checkout"
  region                      = "us-east-1"
  retention_in_days           = 30
  skip_destroy                = false
  tags                        = {}
  tags_all                    = {}
}

# __generated__ by Terraform from "arn:aws:iam::123456789012:policy/write-orders"
resource "aws_iam_policy" "write_orders" {
  delay_after_policy_creation_in_ms = null
  description                       = null
  name                              = "write-orders"
  path                              = "/"
  policy = jsonencode({
    Statement = [{
      Action   = "dynamodb:PutItem"
      Effect   = "Allow"
      Resource = "arn:aws:dynamodb:us-east-1:123456789012:table/orders"
    }]
    Version = "2012-10-17"
  })
  tags     = {}
  tags_all = {}
}

# __generated__ by Terraform
resource "aws_sns_topic" "order_events" {
  application_failure_feedback_role_arn    = null
  application_success_feedback_role_arn    = null
  application_success_feedback_sample_rate = 0
  archive_policy                           = null
  content_based_deduplication              = false
  delivery_policy                          = null
  display_name                             = null
  fifo_topic                               = false
  firehose_failure_feedback_role_arn       = null
  firehose_success_feedback_role_arn       = null
  firehose_success_feedback_sample_rate    = 0
  http_failure_feedback_role_arn           = null
  http_success_feedback_role_arn           = null
  http_success_feedback_sample_rate        = 0
  kms_master_key_id                        = null
  lambda_failure_feedback_role_arn         = null
  lambda_success_feedback_role_arn         = null
  lambda_success_feedback_sample_rate      = 0
  name                                     = "order-events"
  policy = jsonencode({
    Id = "__default_policy_ID"
    Statement = [{
      Action = ["SNS:GetTopicAttributes", "SNS:SetTopicAttributes", "SNS:AddPermission", "SNS:RemovePermission", "SNS:DeleteTopic", "SNS:Subscribe", "SNS:ListSubscriptionsByTopic", "SNS:Publish"]
      Condition = {
        StringEquals = {
          "AWS:SourceOwner" = "123456789012"
        }
      }
      Effect = "Allow"
      Principal = {
        AWS = "*"
      }
      Resource = "arn:aws:sns:us-east-1:123456789012:order-events"
      Sid      = "__default_statement_ID"
    }]
    Version = "2008-10-17"
  })
  region                           = "us-east-1"
  signature_version                = 0
  sqs_failure_feedback_role_arn    = null
  sqs_success_feedback_role_arn    = null
  sqs_success_feedback_sample_rate = 0
  tags                             = {}
  tags_all                         = {}
}

# __generated__ by Terraform
resource "aws_dynamodb_table" "orders" {
  billing_mode                = "PAY_PER_REQUEST"
  deletion_protection_enabled = false
  hash_key                    = "id"
  name                        = "orders"
  range_key                   = null
  read_capacity               = 0
  region                      = "us-east-1"
  restore_backup_arn          = null
  restore_date_time           = null
  restore_source_name         = null
  restore_source_table_arn    = null
  restore_to_latest_time      = null
  stream_enabled              = false
  table_class                 = "STANDARD"
  tags                        = {}
  tags_all                    = {}
  write_capacity              = 0
  attribute {
    name = "id"
    type = "S"
  }
  point_in_time_recovery {
    enabled                 = false
    recovery_period_in_days = 0
  }
  ttl {
    attribute_name = null
    enabled        = false
  }
}

# __generated__ by Terraform from "checkout"
resource "aws_iam_role" "checkout" {
  assume_role_policy = jsonencode({
    Statement = [{
      Action = "sts:AssumeRole"
      Effect = "Allow"
      Principal = {
        Service = "lambda.amazonaws.com"
      }
    }]
    Version = "2012-10-17"
  })
  description           = null
  force_detach_policies = false
  max_session_duration  = 3600
  name                  = "checkout"
  path                  = "/"
  permissions_boundary  = null
  tags                  = {}
  tags_all              = {}
}
