resource "aws_sns_topic" "readings" {
  name = "${local.prefix}-readings"
}

resource "aws_sns_topic" "replica" {
  name   = "${aws_sns_topic.readings.name}-copy"
  region = local.site.replica
}

resource "aws_sns_topic_policy" "readings" {
  arn    = aws_sns_topic.readings.id
  policy = local.open
}

resource "aws_sns_topic_policy" "replica" {
  arn    = aws_sns_topic.replica.arn
  region = aws_sns_topic.replica.region
  policy = local.open
}

resource "aws_kinesis_stream" "readings" {
  name        = "${local.prefix}-readings"
  shard_count = 1
}

resource "aws_dynamodb_table" "checkpoints" {
  provider     = aws.replica
  name         = title("${aws_kinesis_stream.readings.name}.checkpoints")
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "shard"
  attribute {
    name = "shard"
    type = "S"
  }
}

resource "aws_cloudwatch_event_bus" "this" {
  name = local.prefix
}

resource "aws_cloudwatch_event_rule" "bus" {
  for_each       = { name = aws_cloudwatch_event_bus.this.name, id = aws_cloudwatch_event_bus.this.id, arn = aws_cloudwatch_event_bus.this.arn, default = "default", none = null }
  name           = "by-${each.key}"
  event_bus_name = each.value
  event_pattern  = jsonencode({ source = ["meter"] })
}

resource "aws_cloudwatch_event_target" "bus" {
  for_each       = aws_cloudwatch_event_rule.bus
  rule           = each.value.name
  event_bus_name = each.value.event_bus_name
  target_id      = "queue"
  arn            = module.consumer["bill"].queue_arn
}

resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
}

resource "aws_cloudwatch_event_target" "nightly" {
  rule      = aws_cloudwatch_event_rule.nightly.id
  target_id = aws_sfn_activity.close.name
  arn       = aws_sns_topic.readings.arn
}

resource "aws_iam_role" "close" {
  name               = "${local.prefix}-close"
  path               = "/jobs/"
  assume_role_policy = data.aws_iam_policy_document.trust.json
}

resource "aws_iam_policy" "close" {
  name   = aws_iam_role.close.id
  path   = aws_iam_role.close.path
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
}

resource "aws_iam_role_policy_attachment" "close" {
  role       = aws_iam_role.close.id
  policy_arn = "arn:${data.aws_partition.this.id}:iam::${data.aws_caller_identity.this.account_id}:policy${aws_iam_policy.close.path}${aws_iam_policy.close.name}"
}

resource "aws_sfn_activity" "close" {
  name = "${local.prefix}-close"
}

resource "aws_cloudwatch_log_group" "close" {
  name = "/aws/states/${element(split(":", aws_sfn_activity.close.id), 6)}"
}

resource "aws_cloudwatch_log_group" "audit" {
  name   = "/meter/audit"
  region = local.site.replica
}

resource "aws_cloudwatch_log_metric_filter" "audit" {
  name           = "denied"
  region         = aws_cloudwatch_log_group.audit.region
  log_group_name = aws_cloudwatch_log_group.audit.id
  pattern        = "Denied"
  metric_transformation {
    name      = "Denied"
    namespace = "Meter"
    value     = "1"
  }
}

resource "aws_cloudwatch_log_group" "home" {
  name   = "/meter/home"
  region = data.aws_region.this.region
}

resource "aws_glue_catalog_database" "lake" {
  name = replace(local.prefix, "-", "_")
}

resource "aws_glue_catalog_table" "readings" {
  catalog_id    = aws_glue_catalog_database.lake.catalog_id
  database_name = aws_glue_catalog_database.lake.name
  name          = "readings"
}

resource "aws_ssm_parameter" "queue" {
  name  = "/${join("/", split("-", local.prefix))}/${basename(module.consumer["bill"].queue_url)}"
  type  = "String"
  value = "on"
}
