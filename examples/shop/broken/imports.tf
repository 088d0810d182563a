import {
  to = aws_cloudwatch_log_group.service["order"]
  id = "/ecs/corner-shop/orders"
}

import {
  to = aws_lambda_permission.api
  id = "AllowApi"
}

import {
  to = aws_ecr_repository.standby
  id = "corner-shop/storefront"
}

import {
  to = module.replica.aws_s3_bucket.backups
  id = "corner-shop-backups"
}
