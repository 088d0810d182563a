resource "aws_api_gateway_rest_api" "this" {
  name = local.prefix
}

resource "aws_api_gateway_resource" "path" {
  for_each    = toset([for route in local.routes : route.path])
  rest_api_id = aws_api_gateway_rest_api.this.id
  parent_id   = aws_api_gateway_rest_api.this.root_resource_id
  path_part   = each.key
}

resource "aws_api_gateway_method" "route" {
  for_each      = local.routes
  rest_api_id   = aws_api_gateway_resource.path[each.value.path].rest_api_id
  resource_id   = aws_api_gateway_resource.path[each.value.path].id
  http_method   = upper(each.value.method)
  authorization = "NONE"
}

resource "aws_api_gateway_method" "root" {
  rest_api_id   = aws_api_gateway_rest_api.this.id
  resource_id   = aws_api_gateway_rest_api.this.root_resource_id
  http_method   = "ANY"
  authorization = "NONE"
}

resource "aws_api_gateway_integration" "route" {
  for_each                = aws_api_gateway_method.route
  rest_api_id             = each.value.rest_api_id
  resource_id             = each.value.resource_id
  http_method             = each.value.http_method
  type                    = "AWS_PROXY"
  integration_http_method = "POST"
  uri                     = module.consumer["enrich"].function.invoke_arn
}

resource "aws_api_gateway_integration" "root" {
  rest_api_id = aws_api_gateway_rest_api.this.id
  resource_id = aws_api_gateway_method.root.resource_id
  http_method = aws_api_gateway_method.root.http_method
  type        = "MOCK"
}

resource "aws_api_gateway_deployment" "this" {
  rest_api_id = aws_api_gateway_rest_api.this.id
  depends_on  = [aws_api_gateway_integration.route, aws_api_gateway_integration.root]
}

resource "aws_api_gateway_stage" "this" {
  rest_api_id   = aws_api_gateway_deployment.this.rest_api_id
  deployment_id = aws_api_gateway_deployment.this.id
  stage_name    = var.stage
}

resource "aws_lambda_permission" "api" {
  statement_id  = "AllowApi"
  action        = "lambda:InvokeFunction"
  function_name = module.consumer["enrich"].function.function_name
  principal     = "apigateway.amazonaws.com"
  source_arn    = "${aws_api_gateway_rest_api.this.execution_arn}/*"
}

resource "aws_cloudwatch_log_group" "api" {
  name = "/api/${aws_api_gateway_rest_api.this.name}/${aws_api_gateway_stage.this.stage_name}"
}

resource "aws_cognito_user_pool" "this" {
  name = local.prefix
}

resource "aws_cognito_user_pool_client" "web" {
  name         = "web"
  user_pool_id = aws_cognito_user_pool.this.id
}

resource "aws_cognito_user_group" "admins" {
  name         = "admins"
  user_pool_id = aws_cognito_user_pool_client.web.user_pool_id
}

resource "aws_cognito_user_pool_domain" "this" {
  domain       = "${local.prefix}-${data.aws_caller_identity.this.id}"
  user_pool_id = aws_cognito_user_pool.this.id
}
