resource "aws_iam_role" "r" {
  name               = "app-role"
  path               = "/svc/"
  assume_role_policy = local.trust
}
resource "aws_iam_user" "u" {
  name = "Alice"
  path = "/people/"
}
resource "aws_iam_group" "g" {
  name = "devs"
}
resource "aws_iam_group" "g2" {
  name = "admins"
}
resource "aws_iam_policy" "p" {
  name   = "read"
  policy = local.policy
}
resource "aws_iam_user_policy" "x" {
  name   = "inl"
  user   = aws_iam_user.u.name
  policy = local.policy
}
resource "aws_iam_group_policy" "x" {
  name   = "inl"
  group  = aws_iam_group.g.id
  policy = local.policy
}
resource "aws_iam_user_policy_attachment" "x" {
  user       = aws_iam_user.u.name
  policy_arn = aws_iam_policy.p.arn
}
resource "aws_iam_group_policy_attachment" "x" {
  group      = aws_iam_group.g.name
  policy_arn = aws_iam_policy.p.id
}
resource "aws_iam_user_group_membership" "x" {
  user   = aws_iam_user.u.name
  groups = [aws_iam_group.g.name, aws_iam_group.g2.name]
}
resource "aws_iam_access_key" "x" {
  user = aws_iam_user.u.name
}
resource "aws_iam_account_alias" "x" {
  account_alias = "acme"
}
resource "aws_iam_account_password_policy" "x" {
  minimum_password_length = 10
}
resource "aws_iam_openid_connect_provider" "x" {
  url             = "https://token.actions.githubusercontent.com"
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = ["6938fd4d98bab03faadb97b34396831e3780aea1"]
}
resource "aws_iam_service_linked_role" "x" {
  aws_service_name = "elasticbeanstalk.amazonaws.com"
}
resource "aws_s3_bucket" "b" {
  bucket = "lake2-${data.aws_caller_identity.me.account_id}"
}
resource "aws_s3_bucket" "l" {
  bucket = "logs2"
}
resource "aws_s3_bucket_policy" "x" {
  bucket = aws_s3_bucket.b.id
  policy = local.rpolicy
}
resource "aws_s3_bucket_acl" "x" {
  bucket = aws_s3_bucket.l.id
  acl    = "private"
}
resource "aws_s3_bucket_public_access_block" "x" {
  bucket            = aws_s3_bucket.b.bucket
  block_public_acls = true
}
resource "aws_s3_bucket_ownership_controls" "x" {
  bucket = aws_s3_bucket.b.id
  rule {
    object_ownership = "BucketOwnerPreferred"
  }
}
resource "aws_s3_bucket_server_side_encryption_configuration" "x" {
  bucket = aws_s3_bucket.b.id
  rule {
    apply_server_side_encryption_by_default {
      sse_algorithm = "AES256"
    }
  }
}
resource "aws_s3_bucket_notification" "x" {
  bucket = aws_s3_bucket.b.id
  queue {
    queue_arn = aws_sqs_queue.q.arn
    events    = ["s3:ObjectCreated:*"]
  }
}
resource "aws_s3_bucket_accelerate_configuration" "x" {
  bucket = aws_s3_bucket.l.id
  status = "Enabled"
}
resource "aws_s3_object" "x" {
  bucket  = aws_s3_bucket.l.id
  key     = "conf/app.json"
  content = "{}"
}
resource "aws_s3_bucket_versioning" "x" {
  bucket                = aws_s3_bucket.l.id
  expected_bucket_owner = "123456789012"
  versioning_configuration {
    status = "Enabled"
  }
}
resource "aws_sqs_queue" "q" {
  name = "jobs"
}
resource "aws_sqs_queue" "d" {
  name       = "dead.fifo"
  fifo_queue = true
}
resource "aws_sqs_queue" "w" {
  name   = "west"
  region = "us-west-2"
}
resource "aws_sqs_queue_policy" "x" {
  queue_url = aws_sqs_queue.q.id
  policy    = local.rpolicy
}
resource "aws_sns_topic" "t" {
  name = "alerts"
}
resource "aws_sns_topic_policy" "x" {
  arn    = aws_sns_topic.t.arn
  policy = local.rpolicy
}
resource "aws_sns_topic_subscription" "x" {
  topic_arn = aws_sns_topic.t.arn
  protocol  = "sqs"
  endpoint  = aws_sqs_queue.q.arn
}
resource "aws_dynamodb_table" "t" {
  name         = "items"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "k"
  attribute {
    name = "k"
    type = "S"
  }
}
resource "aws_dynamodb_resource_policy" "x" {
  resource_arn = aws_dynamodb_table.t.arn
  policy       = local.rpolicy
}
resource "aws_kinesis_stream" "s" {
  name        = "readings"
  shard_count = 1
}
resource "aws_kinesis_firehose_delivery_stream" "f" {
  name        = "hose"
  destination = "extended_s3"
  extended_s3_configuration {
    role_arn   = aws_iam_role.r.arn
    bucket_arn = aws_s3_bucket.b.arn
  }
}
resource "aws_lambda_function" "f" {
  function_name = "enrich"
  role          = aws_iam_role.r.arn
  runtime       = "python3.12"
  handler       = "a.b"
  filename      = "code.zip"
  publish       = true
}
resource "aws_lambda_alias" "a" {
  name             = "live"
  function_name    = aws_lambda_function.f.function_name
  function_version = "1"
}
resource "aws_lambda_alias" "b" {
  name             = "beta"
  function_name    = aws_lambda_function.f.arn
  function_version = "1"
}
resource "aws_lambda_permission" "p" {
  statement_id  = "Api"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.f.function_name
  principal     = "apigateway.amazonaws.com"
}
resource "aws_lambda_permission" "q" {
  statement_id  = "Ev"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.f.arn
  principal     = "events.amazonaws.com"
}
resource "aws_lambda_permission" "r" {
  statement_id  = "Al"
  action        = "lambda:InvokeFunction"
  function_name = aws_lambda_function.f.id
  qualifier     = aws_lambda_alias.a.name
  principal     = "events.amazonaws.com"
}
resource "aws_lambda_function_url" "x" {
  function_name      = aws_lambda_function.f.function_name
  authorization_type = "NONE"
}
resource "aws_lambda_function_event_invoke_config" "x" {
  function_name          = aws_lambda_function.f.function_name
  maximum_retry_attempts = 0
}
resource "aws_lambda_event_source_mapping" "x" {
  function_name    = aws_lambda_function.f.arn
  event_source_arn = aws_sqs_queue.q.arn
}
resource "aws_lambda_layer_version" "x" {
  layer_name = "deps"
  filename   = "code.zip"
}
resource "aws_cloudwatch_log_group" "g" {
  name = "/aws/lambda/enrich"
}
resource "aws_cloudwatch_log_group" "w" {
  name   = "/audit"
  region = "us-west-2"
}
resource "aws_cloudwatch_log_stream" "x" {
  name           = "main"
  log_group_name = aws_cloudwatch_log_group.g.name
}
resource "aws_cloudwatch_log_subscription_filter" "x" {
  name            = "all"
  log_group_name  = aws_cloudwatch_log_group.g.name
  filter_pattern  = ""
  destination_arn = aws_lambda_function.f.arn
}
resource "aws_cloudwatch_log_resource_policy" "x" {
  policy_name     = "ev"
  policy_document = local.rpolicy
}
resource "aws_cloudwatch_event_bus" "b" {
  name = "metering"
}
resource "aws_cloudwatch_event_rule" "c" {
  name           = "received"
  event_bus_name = aws_cloudwatch_event_bus.b.name
  event_pattern  = jsonencode({ source = ["a"] })
}
resource "aws_cloudwatch_event_rule" "d" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
}
resource "aws_cloudwatch_event_target" "c" {
  rule           = aws_cloudwatch_event_rule.c.name
  event_bus_name = aws_cloudwatch_event_bus.b.name
  target_id      = "q"
  arn            = aws_sqs_queue.q.arn
}
resource "aws_cloudwatch_event_target" "d" {
  rule = aws_cloudwatch_event_rule.d.id
  arn  = aws_sqs_queue.q.arn
}
resource "aws_cloudwatch_event_archive" "x" {
  name             = "arch"
  event_source_arn = aws_cloudwatch_event_bus.b.arn
}
resource "aws_cloudwatch_event_permission" "x" {
  principal    = "210987654321"
  statement_id = "Other"
}
resource "aws_scheduler_schedule_group" "g" {
  name = "jobs"
}
resource "aws_scheduler_schedule" "x" {
  name                = "tick"
  schedule_expression = "rate(1 hour)"
  flexible_time_window {
    mode = "OFF"
  }
  target {
    arn      = aws_sqs_queue.q.arn
    role_arn = aws_iam_role.r.arn
  }
}
resource "aws_sfn_activity" "x" {
  name = "act"
}
resource "aws_api_gateway_rest_api" "a" {
  name = "ingest"
}
resource "aws_api_gateway_resource" "r" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  parent_id   = aws_api_gateway_rest_api.a.root_resource_id
  path_part   = "readings"
}
resource "aws_api_gateway_resource" "c" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  parent_id   = aws_api_gateway_resource.r.id
  path_part   = "{id}"
}
resource "aws_api_gateway_method" "m" {
  rest_api_id   = aws_api_gateway_rest_api.a.id
  resource_id   = aws_api_gateway_resource.c.id
  http_method   = "GET"
  authorization = "NONE"
}
resource "aws_api_gateway_integration" "i" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  resource_id = aws_api_gateway_resource.c.id
  http_method = aws_api_gateway_method.m.http_method
  type        = "MOCK"
}
resource "aws_api_gateway_method_response" "m" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  resource_id = aws_api_gateway_resource.c.id
  http_method = aws_api_gateway_method.m.http_method
  status_code = "200"
}
resource "aws_api_gateway_integration_response" "x" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  resource_id = aws_api_gateway_resource.c.id
  http_method = aws_api_gateway_integration.i.http_method
  status_code = aws_api_gateway_method_response.m.status_code
}
resource "aws_api_gateway_deployment" "d" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  depends_on  = [aws_api_gateway_integration.i]
}
resource "aws_api_gateway_stage" "s" {
  rest_api_id   = aws_api_gateway_rest_api.a.id
  deployment_id = aws_api_gateway_deployment.d.id
  stage_name    = "v1"
}
resource "aws_api_gateway_method_settings" "x" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  stage_name  = aws_api_gateway_stage.s.stage_name
  method_path = "*/*"
  settings {
    metrics_enabled = true
  }
}
resource "aws_api_gateway_model" "x" {
  rest_api_id  = aws_api_gateway_rest_api.a.id
  name         = "Reading"
  content_type = "application/json"
  schema       = "{}"
}
resource "aws_api_gateway_request_validator" "x" {
  rest_api_id = aws_api_gateway_rest_api.a.id
  name        = "v"
}
resource "aws_api_gateway_gateway_response" "x" {
  rest_api_id   = aws_api_gateway_rest_api.a.id
  response_type = "UNAUTHORIZED"
  status_code   = "401"
}
resource "aws_api_gateway_api_key" "k" {
  name = "partner"
}
resource "aws_api_gateway_usage_plan" "p" {
  name = "basic"
}
resource "aws_api_gateway_usage_plan_key" "x" {
  key_id        = aws_api_gateway_api_key.k.id
  key_type      = "API_KEY"
  usage_plan_id = aws_api_gateway_usage_plan.p.id
}
resource "aws_api_gateway_authorizer" "x" {
  name          = "c"
  rest_api_id   = aws_api_gateway_rest_api.a.id
  type          = "COGNITO_USER_POOLS"
  provider_arns = [aws_cognito_user_pool.p.arn]
}
resource "aws_apigatewayv2_api" "a" {
  name          = "http"
  protocol_type = "HTTP"
}
resource "aws_apigatewayv2_integration" "i" {
  api_id           = aws_apigatewayv2_api.a.id
  integration_type = "AWS_PROXY"
  integration_uri  = aws_lambda_function.f.invoke_arn
}
resource "aws_apigatewayv2_route" "x" {
  api_id    = aws_apigatewayv2_api.a.id
  route_key = "GET /x"
}
resource "aws_apigatewayv2_stage" "x" {
  api_id = aws_apigatewayv2_api.a.id
  name   = "$default"
}
resource "aws_cognito_user_pool" "p" {
  name = "users"
}
resource "aws_cognito_user_pool_client" "c" {
  name         = "web"
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_user_pool_domain" "x" {
  domain       = "acme-login"
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_user_group" "g" {
  name         = "admins"
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_user" "u" {
  username     = "bob"
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_user_in_group" "x" {
  username     = aws_cognito_user.u.username
  group_name   = aws_cognito_user_group.g.name
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_resource_server" "x" {
  identifier   = "https://api.example.com"
  name         = "api"
  user_pool_id = aws_cognito_user_pool.p.id
}
resource "aws_cognito_identity_pool" "x" {
  identity_pool_name = "ids"
}
resource "aws_glue_catalog_database" "d" {
  name = "lake"
}
resource "aws_glue_catalog_table" "x" {
  name          = "events"
  database_name = aws_glue_catalog_database.d.name
}
resource "aws_glue_job" "x" {
  name     = "etl"
  role_arn = aws_iam_role.r.arn
  command {
    script_location = "s3://logs/a.py"
  }
}
resource "aws_glue_crawler" "x" {
  name          = "crawl"
  database_name = aws_glue_catalog_database.d.name
  role          = aws_iam_role.r.arn
  s3_target {
    path = "s3://logs"
  }
}
resource "aws_glue_registry" "x" {
  registry_name = "reg"
}
resource "aws_athena_named_query" "x" {
  name     = "q"
  database = "lake"
  query    = "select 1"
}
resource "aws_kms_key" "k" {
  description = "k"
}
resource "aws_kms_alias" "a" {
  name          = "alias/app"
  target_key_id = aws_kms_key.k.key_id
}
resource "aws_kms_grant" "x" {
  key_id            = aws_kms_key.k.key_id
  grantee_principal = aws_iam_role.r.arn
  operations        = ["Decrypt"]
}
resource "aws_secretsmanager_secret" "s" {
  name = "db"
}
resource "aws_secretsmanager_secret_version" "x" {
  secret_id     = aws_secretsmanager_secret.s.id
  secret_string = "x"
}
resource "aws_secretsmanager_secret_policy" "x" {
  secret_arn = aws_secretsmanager_secret.s.arn
  policy     = local.rpolicy
}
resource "aws_ssm_document" "x" {
  name          = "doc"
  document_type = "Command"
  content       = jsonencode({ schemaVersion = "2.2", description = "d", mainSteps = [{ action = "aws:runShellScript", name = "a", inputs = { runCommand = ["ls"] } }] })
}
resource "aws_vpc" "v" {
  cidr_block = "10.7.0.0/16"
  tags       = { Name = "main" }
}
resource "aws_subnet" "a" {
  vpc_id            = aws_vpc.v.id
  cidr_block        = "10.7.1.0/24"
  availability_zone = "us-east-2a"
}
resource "aws_subnet" "b" {
  vpc_id            = aws_vpc.v.id
  cidr_block        = "10.7.2.0/24"
  availability_zone = "us-east-2b"
}
resource "aws_internet_gateway" "g" {
  vpc_id = aws_vpc.v.id
}
resource "aws_route_table" "t" {
  vpc_id = aws_vpc.v.id
}
resource "aws_route_table_association" "x" {
  subnet_id      = aws_subnet.a.id
  route_table_id = aws_route_table.t.id
}
resource "aws_route" "x" {
  route_table_id         = aws_route_table.t.id
  destination_cidr_block = "0.0.0.0/0"
  gateway_id             = aws_internet_gateway.g.id
}
resource "aws_default_route_table" "x" {
  default_route_table_id = aws_vpc.v.default_route_table_id
}
resource "aws_default_security_group" "x" {
  vpc_id = aws_vpc.v.id
}
resource "aws_security_group" "s" {
  name_prefix = "web-"
  vpc_id      = aws_vpc.v.id
}
resource "aws_security_group_rule" "x" {
  type              = "ingress"
  security_group_id = aws_security_group.s.id
  protocol          = "tcp"
  from_port         = 80
  to_port           = 80
  self              = true
}
resource "aws_vpc_security_group_ingress_rule" "x" {
  security_group_id = aws_security_group.s.id
  ip_protocol       = "tcp"
  from_port         = 22
  to_port           = 22
  cidr_ipv4         = "10.0.0.0/8"
  tags              = { Name = "ssh" }
}
resource "aws_network_acl" "n" {
  vpc_id = aws_vpc.v.id
  tags   = { Name = "acl" }
}
resource "aws_network_acl_rule" "x" {
  network_acl_id = aws_network_acl.n.id
  rule_number    = 100
  protocol       = "tcp"
  rule_action    = "allow"
  cidr_block     = "0.0.0.0/0"
  from_port      = 1
  to_port        = 2
}
resource "aws_vpc_endpoint" "e" {
  vpc_id       = aws_vpc.v.id
  service_name = "com.amazonaws.us-east-2.s3"
}
resource "aws_vpc_endpoint_route_table_association" "x" {
  vpc_endpoint_id = aws_vpc_endpoint.e.id
  route_table_id  = aws_route_table.t.id
}
resource "aws_eip" "x" {
  tags = { Name = "nat" }
}
resource "aws_ebs_volume" "x" {
  availability_zone = "us-east-2a"
  size              = 1
  tags              = { Name = "data" }
}
resource "aws_lb_target_group" "t" {
  name        = "web"
  port        = 80
  protocol    = "HTTP"
  vpc_id      = aws_vpc.v.id
  target_type = "ip"
}
resource "aws_lb_target_group_attachment" "x" {
  target_group_arn = aws_lb_target_group.t.arn
  target_id        = "10.7.1.9"
  port             = 80
}
resource "aws_route53_zone" "z" {
  name = "example.org"
}
resource "aws_route53_record" "x" {
  zone_id = aws_route53_zone.z.zone_id
  name    = ""
  type    = "TXT"
  ttl     = 60
  records = ["a"]
}
resource "aws_route53_record" "w" {
  zone_id = aws_route53_zone.z.id
  name    = "*.Example.org."
  type    = "A"
  ttl     = 60
  records = ["192.0.2.1"]
}
resource "aws_wafv2_ip_set" "x" {
  name               = "office"
  scope              = "REGIONAL"
  ip_address_version = "IPV4"
}
resource "aws_wafv2_web_acl" "x" {
  name  = "acl"
  scope = "REGIONAL"
  default_action {
    allow {}
  }
  visibility_config {
    cloudwatch_metrics_enabled = false
    metric_name                = "m"
    sampled_requests_enabled   = false
  }
}
resource "aws_cloudfront_origin_access_control" "x" {
  name                              = "oac"
  origin_access_control_origin_type = "s3"
  signing_behavior                  = "always"
  signing_protocol                  = "sigv4"
}
resource "aws_ecr_repository" "r" {
  name = "team/app"
}
resource "aws_ecr_repository_policy" "x" {
  repository = aws_ecr_repository.r.name
  policy     = local.rpolicy
}
resource "aws_ecs_cluster" "c" {
  name = "main"
}
resource "aws_db_subnet_group" "x" {
  name       = "db"
  subnet_ids = [aws_subnet.a.id, aws_subnet.b.id]
}
resource "aws_db_option_group" "x" {
  name                 = "opt"
  engine_name          = "mysql"
  major_engine_version = "8.0"
}
resource "aws_rds_cluster_parameter_group" "x" {
  name   = "cpg"
  family = "aurora-mysql8.0"
}
resource "aws_ses_email_identity" "x" {
  email = "a@example.org"
}
resource "aws_ses_configuration_set" "x" {
  name = "cs"
}
resource "aws_ses_template" "x" {
  name    = "t"
  subject = "s"
  text    = "t"
  html    = "h"
}
resource "aws_codebuild_project" "x" {
  name         = "build"
  service_role = "arn:aws:iam::123456789012:role/service-role/b"
  artifacts {
    type = "NO_ARTIFACTS"
  }
  environment {
    type         = "LINUX_CONTAINER"
    image        = "a"
    compute_type = "BUILD_GENERAL1_SMALL"
  }
  source {
    type     = "S3"
    location = "logs/a.zip"
  }
}
resource "aws_cloudtrail" "x" {
  name           = "trail"
  enable_logging = false
  s3_bucket_name = aws_s3_bucket.l.id
}
resource "aws_cloudformation_stack" "x" {
  name          = "stack"
  template_body = jsonencode({ Resources = { T = { Type = "AWS::SNS::Topic" } } })
}
resource "aws_backup_vault" "x" {
  name = "vault"
}
resource "aws_resourcegroups_group" "x" {
  name = "rg"
  resource_query {
    query = jsonencode({ ResourceTypeFilters = ["AWS::AllSupported"], TagFilters = [{ Key = "a", Values = ["b"] }] })
  }
}
resource "aws_acm_certificate" "x" {
  domain_name       = "example.org"
  validation_method = "DNS"
}
