import {
  to = aws_cloudwatch_log_group.service["orders"]
  id = "/ecs/corner-shop/orders"
}

import {
  to = aws_lambda_permission.api
  id = "corner-shop-checkout/AllowApi"
}

import {
  to = aws_ecr_repository.standby
  id = "corner-shop/storefront@eu-central-1"
}

import {
  to = module.replica.aws_s3_bucket.backups
  id = "corner-shop-backups"
}
