import { defineTable, type Table } from "@tfcustoms/core";

/**
 * Computed attributes that follow from the configuration. `~service:resource` is short for an ARN in the object's
 * region and account, and `~~` for one without a region.
 */
const TEMPLATES = `
aws_api_gateway_rest_api {"execution_arn":"~execute-api:{id}"}
aws_api_gateway_stage {"arn":"arn:{partition}:apigateway:{region}::/restapis/{rest_api_id}/stages/{stage_name}"}
aws_apigatewayv2_api {"execution_arn":"~execute-api:{id}"}
aws_apigatewayv2_stage {"id":"{name}"}
aws_athena_workgroup {"arn":"~athena:workgroup/{name}"}
aws_backup_vault {"arn":"~backup:backup-vault:{name}"}
aws_cloudfront_function {"arn":"~~cloudfront:function/{name}"}
aws_cloudwatch_composite_alarm {"arn":"~cloudwatch:alarm:{alarm_name}"}
aws_cloudwatch_event_archive {"arn":"~events:archive/{name}"}
aws_cloudwatch_event_bus {"arn":"~events:event-bus/{name}"}
aws_cloudwatch_log_destination {"arn":"~logs:destination:{name}"}
aws_cloudwatch_log_group {"arn":"~logs:log-group:{name}"}
aws_cloudwatch_metric_alarm {"arn":"~cloudwatch:alarm:{alarm_name}"}
aws_codebuild_project {"id":"~codebuild:project/{name}","arn":"~codebuild:project/{name}"}
aws_codecommit_repository {"arn":"~codecommit:{repository_name}"}
aws_codepipeline {"arn":"~codepipeline:{name}"}
aws_cognito_user_pool {"arn":"~cognito-idp:userpool/{id}"}
aws_db_instance {"arn":"~rds:db:{identifier}"}
aws_dynamodb_table {"arn":"~dynamodb:table/{name}"}
aws_ecr_repository {"arn":"~ecr:repository/{name}","registry_id":"{account}","repository_url":"{account}.dkr.ecr.{region}.{dns_suffix}/{name}"}
aws_ecs_capacity_provider {"id":"~ecs:capacity-provider/{name}","arn":"~ecs:capacity-provider/{name}"}
aws_ecs_cluster {"id":"~ecs:cluster/{name}","arn":"~ecs:cluster/{name}"}
aws_efs_file_system {"arn":"~elasticfilesystem:file-system/{id}"}
aws_eks_cluster {"arn":"~eks:cluster/{name}"}
aws_elasticsearch_domain {"id":"~es:domain/{domain_name}","arn":"~es:domain/{domain_name}"}
aws_glue_catalog_database {"catalog_id":"{account}","id":"{catalog_id}:{name}","arn":"~glue:database/{name}"}
aws_glue_catalog_table {"catalog_id":"{account}","id":"{catalog_id}:{database_name}:{name}","arn":"~glue:table/{database_name}/{name}"}
aws_glue_connection {"catalog_id":"{account}","id":"{catalog_id}:{name}","arn":"~glue:connection/{name}"}
aws_glue_crawler {"arn":"~glue:crawler/{name}"}
aws_glue_job {"arn":"~glue:job/{name}"}
aws_iam_group {"path":"/","arn":"~~iam:group{path}{name}"}
aws_iam_instance_profile {"path":"/","arn":"~~iam:instance-profile{path}{name}"}
aws_iam_role {"path":"/","arn":"~~iam:role{path}{name}"}
aws_iam_user {"path":"/","arn":"~~iam:user{path}{name}"}
aws_iot_policy {"arn":"~iot:policy/{name}"}
aws_iot_thing {"arn":"~iot:thing/{name}"}
aws_kinesis_stream {"id":"~kinesis:stream/{name}","arn":"~kinesis:stream/{name}"}
aws_kms_alias {"arn":"~kms:{name}"}
aws_lambda_function {"arn":"~lambda:function:{function_name}","invoke_arn":"arn:{partition}:apigateway:{region}:lambda:path/2015-03-31/functions/{arn}/invocations"}
aws_lambda_layer_version {"layer_arn":"~lambda:layer:{layer_name}"}
aws_opensearch_domain {"id":"~es:domain/{domain_name}","arn":"~es:domain/{domain_name}"}
aws_rds_cluster {"arn":"~rds:cluster:{cluster_identifier}"}
aws_s3_bucket {"arn":"arn:{partition}:s3:::{bucket}","bucket_domain_name":"{bucket}.s3.{dns_suffix}","bucket_region":"{region}"}
aws_scheduler_schedule_group {"arn":"~scheduler:schedule-group/{name}"}
aws_ses_configuration_set {"arn":"~ses:configuration-set/{name}"}
aws_ses_domain_identity {"arn":"~ses:identity/{domain}"}
aws_ses_email_identity {"arn":"~ses:identity/{email}"}
aws_sesv2_email_identity {"arn":"~ses:identity/{email_identity}"}
aws_sns_topic {"owner":"{account}"}
aws_ssm_document {"arn":"~ssm:document/{name}"}
`;

let table: Table<Readonly<Record<string, string>>> | undefined;

const expand = (template: string): string =>
  template
    .replace(/^~~([\w-]+):/, "arn:{partition}:$1::{account}:")
    .replace(/^~([\w-]+):/, "arn:{partition}:$1:{region}:{account}:");

/** The templates of a type's attributes, for `fill`. */
export function attributeTemplates(type: string): Record<string, string> {
  const row = (table ??= defineTable(TEMPLATES)).get(type) ?? {};
  return Object.fromEntries(Object.entries(row).map(([name, template]) => [name, expand(template)]));
}
