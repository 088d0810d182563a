terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "6.46.0" }
  }
}

provider "aws" {
  region = "eu-west-1"
}

resource "aws_ecs_task_definition" "web" {
  family                = "web"
  container_definitions = "[]"
}
resource "aws_kinesis_stream" "readings" {
  name = "readings"
}
resource "aws_iam_role" "worker" {
  name               = "worker"
  assume_role_policy = "{}"
}
resource "aws_iam_role_policy" "logs" {
  role   = aws_iam_role.worker.name
  name   = "logs"
  policy = "{}"
}

import {
  to = aws_ecs_task_definition.web
  id = "web"
}

import {
  to = aws_kinesis_stream.readings
  id = "arn:aws:kinesis:eu-west-1:123456789012:stream/readings"
}

import {
  to = aws_iam_role.worker
  id = "worker"
}

import {
  to = aws_iam_role_policy.logs
  id = "worker/logs"
}
