variable "name" {}
variable "topic" {}
variable "trust" {}
variable "policy" {}

resource "aws_iam_role" "this" {
  name               = var.name
  assume_role_policy = var.trust
}

resource "aws_iam_role_policy" "logs" {
  name   = "logs"
  role   = aws_iam_role.this.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "logs:*", Resource = "*" }] })
}

resource "aws_lambda_function" "this" {
  function_name = var.name
  role          = aws_iam_role.this.arn
  package_type  = "Image"
  image_uri     = "123456789012.dkr.ecr.us-east-2.amazonaws.com/meter:1"
  publish       = true
}

resource "aws_lambda_alias" "live" {
  name             = "live"
  function_name    = endswith(var.name, "bill") ? aws_lambda_function.this.arn : aws_lambda_function.this.id
  function_version = aws_lambda_function.this.version
}

resource "aws_lambda_permission" "topic" {
  statement_id  = "Allow-${var.topic.name}"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_alias.live.function_name
  qualifier     = aws_lambda_alias.live.name
  principal     = "sns.amazonaws.com"
}

resource "aws_lambda_function_event_invoke_config" "this" {
  function_name          = aws_lambda_alias.live.function_name
  maximum_retry_attempts = 0
}

resource "aws_cloudwatch_log_group" "this" {
  name = "/aws/lambda/${aws_lambda_function.this.id}"
}

resource "aws_sqs_queue" "this" {
  name = var.name
}

resource "aws_sqs_queue" "dead" {
  name = "${aws_sqs_queue.this.name}-dead"
}

# moto forgets the policy whenever another attribute is set, so it comes last.
resource "aws_sqs_queue_policy" "this" {
  queue_url = aws_sqs_queue_redrive_policy.this.id
  policy    = var.policy
}

resource "aws_sqs_queue_redrive_policy" "this" {
  queue_url      = aws_sqs_queue.this.url
  redrive_policy = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dead.arn, maxReceiveCount = 3 })
}

resource "aws_sns_topic_subscription" "this" {
  count     = endswith(var.name, "bill") ? 1 : 0
  topic_arn = var.topic.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.this.arn
}

resource "aws_lambda_event_source_mapping" "this" {
  function_name    = aws_lambda_function.this.arn
  event_source_arn = aws_sqs_queue.this.arn
}

output "function" {
  value = aws_lambda_function.this
}

output "queue_arn" {
  value = aws_sqs_queue.this.arn
}

output "queue_url" {
  value = aws_sqs_queue.this.id
}
