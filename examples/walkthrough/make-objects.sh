#!/usr/bin/env bash
# Makes the objects of the walk-through by hand, in the account 123456789012 of a mock such as moto.
set -euo pipefail
export AWS_DEFAULT_REGION=us-east-1

aws dynamodb create-table --table-name orders --billing-mode PAY_PER_REQUEST \
  --attribute-definitions AttributeName=id,AttributeType=S --key-schema AttributeName=id,KeyType=HASH
aws sns create-topic --name order-events
aws logs create-log-group --log-group-name /shop/checkout
aws logs put-retention-policy --log-group-name /shop/checkout --retention-in-days 30
aws iam create-role --role-name checkout --assume-role-policy-document '{
  "Version": "2012-10-17",
  "Statement": [{ "Effect": "Allow", "Principal": { "Service": "lambda.amazonaws.com" }, "Action": "sts:AssumeRole" }]
}'
aws iam create-policy --policy-name write-orders --policy-document '{
  "Version": "2012-10-17",
  "Statement": [{ "Effect": "Allow", "Action": "dynamodb:PutItem", "Resource": "arn:aws:dynamodb:us-east-1:123456789012:table/orders" }]
}'
aws iam attach-role-policy --role-name checkout --policy-arn arn:aws:iam::123456789012:policy/write-orders
