#!/usr/bin/env bash
# Makes the objects of the walk-through by hand, as someone might have done years ago.
set -euo pipefail
export AWS_DEFAULT_REGION=us-east-1

aws s3api create-bucket --bucket corner-shop-receipts
aws s3api put-bucket-versioning --bucket corner-shop-receipts --versioning-configuration Status=Enabled
aws logs create-log-group --log-group-name /shop/checkout
aws logs put-retention-policy --log-group-name /shop/checkout --retention-in-days 30
aws iam create-role --role-name checkout --assume-role-policy-document '{
  "Version": "2012-10-17",
  "Statement": [{ "Effect": "Allow", "Principal": { "Service": "lambda.amazonaws.com" }, "Action": "sts:AssumeRole" }]
}'
aws iam create-policy --policy-name write-receipts --policy-document '{
  "Version": "2012-10-17",
  "Statement": [{ "Effect": "Allow", "Action": "s3:PutObject", "Resource": "arn:aws:s3:::corner-shop-receipts/*" }]
}'
aws iam attach-role-policy --role-name checkout --policy-arn arn:aws:iam::123456789012:policy/write-receipts
