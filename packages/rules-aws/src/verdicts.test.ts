import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { aws } from "./index.js";

/**
 * Each pitfall with its clear twins, judged by all rules together. A line is the provider's version, the type, its
 * arguments, the ID or identity, and the verdict with the suggested ID. `note` is clear with an info finding. The
 * provider is in eu-west-1 and account $A.
 */
const CASES = String.raw`
# importers that crash or always fail
6.17.0 ; default_vpc ;  ; vpc-0a1b2c3d ; blocked
6.52.0 ; default_vpc ;  ; vpc-0a1b2c3d ; blocked
6.53.0 ; default_vpc ;  ; vpc-0a1b2c3d ; clear
5.100.0 ; datazone_glossary ; name = "g" ; dzd_1,g1 ; blocked
6.46.0 ; datazone_glossary ; domain_identifier = "dzd_1" & owning_project_identifier = "p1" ; g1 ; blocked dzd_1,g1,p1
6.46.0 ; datazone_glossary ; domain_identifier = "dzd_1" & owning_project_identifier = "p1" ; dzd_1,g1,p1 ; clear
6.46.0 ; sesv2_tenant_resource_association ; tenant_name = "t" & resource_arn = "arn:aws:ses:eu-west-1:$A:identity/a.org" ; t ; blocked t|arn:aws:ses:eu-west-1:$A:identity/a.org
6.46.0 ; sesv2_tenant_resource_association ; tenant_name = "t" ; t|arn:aws:ses:eu-west-1:$A:identity/a.org ; clear
6.46.0 ; redshift_namespace_registration ;  ; arn:aws:glue:eu-west-1:$A:catalog,serverless,ns,wg ; blocked
6.46.0 ; codecatalyst_project ;  ; project-id-12345678 ; blocked
6.46.0 ; codecatalyst_source_repository ; name = "r" ; r ; blocked
6.46.0 ; cloudformation_type ;  ; arn:aws:cloudformation:eu-west-1:$A:type/resource/A-B-C/1 ; blocked
6.46.0 ; notifications_organizations_access ;  ; $A ; blocked
6.0.0 ; ebs_snapshot_block_public_access ;  ; default ; blocked eu-west-1
5.100.0 ; ebs_snapshot_block_public_access ;  ; default ; clear
6.21.0 ; ec2_serial_console_access ;  ; default ; blocked eu-west-1
6.20.0 ; ec2_serial_console_access ;  ; default ; clear
6.46.0 ; ec2_serial_console_access ;  ; eu-west-1 ; clear
# @region
6.46.0 ; cloudwatch_log_stream ; log_group_name = "g" & name = "s" & region = "us-east-1" ; g:s@us-east-1 ; blocked
6.46.0 ; cloudwatch_log_stream ; log_group_name = "g" & name = "s" ; g:s ; clear
6.46.0 ; cloudwatch_log_account_policy ; policy_name = "p" & policy_type = "FIELD_INDEX_POLICY" & region = "us-east-1" ; p:FIELD_INDEX_POLICY@us-east-1 ; blocked
6.30.0 ; apigatewayv2_route ; api_id = "a1" & region = "us-east-1" ; a1/r1@us-east-1 ; blocked
6.46.0 ; apigatewayv2_route ; api_id = "a1" & region = "us-east-1" ; a1/r1@us-east-1 ; clear
6.46.0 ; api_gateway_method ; rest_api_id = "a1" & resource_id = "r1" & http_method = "GET" & region = "us-east-1" ; a1/r1/GET@us-east-1 ; clear
6.46.0 ; vpc ; region = "us-east-1" ; vpc-0a1b2c3d ; blocked vpc-0a1b2c3d@us-east-1
6.0.0 ; ecr_repository ; name = "r" & region = "us-east-1" ; r ; risky r@us-east-1
6.46.0 ; ecr_repository ; name = "r" & region = "eu-west-1" ; r ; clear
6.46.0 ; ecr_repository ; name = "r" ; r@eu-west-1 ; clear
6.46.0 ; ecr_repository ; name = "r" & region = "us-east-1" ; {name = "r", region = "us-east-1"} ; clear
6.46.0 ; ecr_repository ; name = "r" & region = "us-east-1" ; {name = "r"} ; risky
6.46.0 ; sns_topic ; name = "t" & region = "us-east-1" ; arn:aws:sns:us-east-1:$A:t ; clear
5.100.0 ; cloudwatch_log_group ; name = "g" ; g@us-east-1 ; blocked
5.100.0 ; vpc ;  ; vpc-0a1b2c3d@us-east-1 ; blocked
6.46.0 ; route53_zone ; name = "a.org" ; Z1D633PJN98FT9@us-east-1 ; blocked Z1D633PJN98FT9
6.46.0 ; cloudfront_distribution ;  ; E74FTE3EXAMPLE@us-east-1 ; blocked E74FTE3EXAMPLE
6.46.0 ; sns_topic ; name = "t" & region = "us-east-1" ; arn:aws:sns:us-east-1:$A:t@us-west-2 ; blocked arn:aws:sns:us-east-1:$A:t
6.46.0 ; ebs_snapshot_block_public_access ;  ; eu-west-1@us-east-1 ; blocked
6.46.0 ; ecr_repository ; name = "r" ; r@us-east-1 ; risky
6.46.0 ; secretsmanager_secret ; name = "s" ; arn:aws:secretsmanager:us-east-1:$A:secret:s-AbCdEf ; risky
# ARNs of another region or account
6.46.0 ; ecs_task_definition ; family = "w" ; arn:aws:ecs:us-east-1:$A:task-definition/w:1 ; blocked
6.46.0 ; ecs_task_definition ; family = "w" ; arn:aws:ecs:eu-west-1:$A:task-definition/w:1 ; clear
6.0.0 ; imagebuilder_component ; region = "us-east-1" ; arn:aws:imagebuilder:us-east-1:$A:component/c/1.0.0/1 ; blocked
6.46.0 ; imagebuilder_component ; region = "us-east-1" ; arn:aws:imagebuilder:us-east-1:$A:component/c/1.0.0/1@us-east-1 ; clear
5.100.0 ; secretsmanager_secret ; name = "s" ; arn:aws:secretsmanager:us-east-1:$A:secret:s-AbCdEf ; blocked
6.46.0 ; batch_job_queue ; name = "q" ; arn:aws:batch:eu-west-1:$B:job-queue/q ; blocked
6.46.0 ; batch_job_queue ; name = "q" ; arn:aws:batch:eu-west-1:$A:job-queue/q ; clear
6.46.0 ; dynamodb_resource_policy ;  ; arn:aws:dynamodb:eu-west-1:$B:table/t ; blocked
6.46.0 ; iam_role ; name = "r" ; {name = "r", account_id = "$B"} ; blocked
6.46.0 ; iam_role ; name = "r" ; {name = "r", account_id = "$A"} ; clear
5.100.0 ; wafv2_ip_set ; name = "n" & scope = "CLOUDFRONT" ; 4f1a/n/CLOUDFRONT ; blocked
6.46.0 ; wafv2_ip_set ; name = "n" & scope = "CLOUDFRONT" & region = "us-east-1" ; 4f1a/n/CLOUDFRONT ; blocked 4f1a/n/CLOUDFRONT@us-east-1
6.46.0 ; wafv2_ip_set ; name = "n" & scope = "REGIONAL" ; 4f1a/n/REGIONAL ; clear
6.46.0 ; dynamodb_table_replica ; global_table_arn = "arn:aws:dynamodb:us-east-1:$A:table/t" ; t:eu-west-1 ; blocked t:us-east-1
6.46.0 ; dynamodb_table_replica ; global_table_arn = "arn:aws:dynamodb:us-east-1:$A:table/t" ; t:us-east-1 ; clear
# formats that changed
6.0.0 ; codebuild_project ; name = "b" ; b ; blocked arn:aws:codebuild:eu-west-1:$A:project/b
6.46.0 ; codebuild_fleet ; name = "b" ; b ; blocked
5.100.0 ; codebuild_fleet ; name = "b" ; b ; clear
6.0.0 ; ecs_capacity_provider ; name = "c" ; c ; blocked arn:aws:ecs:eu-west-1:$A:capacity-provider/c
5.100.0 ; ecs_capacity_provider ; name = "c" ; c ; clear
6.10.0 ; secretsmanager_secret ; name = "s" ; s ; blocked
6.9.0 ; secretsmanager_secret ; name = "s" ; s ; clear
6.46.0 ; secretsmanager_secret ; name = "s" ; arn:aws:secretsmanager:eu-west-1:$A:secret:s-AbCdEf ; clear
6.46.0 ; cloudtrail ; name = "t" ; t ; blocked arn:aws:cloudtrail:eu-west-1:$A:trail/t
5.24.0 ; cloudtrail ; name = "t" ; t ; clear
6.46.0 ; cloudtrail ; name = "t" ; arn:aws:cloudtrail:eu-west-1:$A:trail/t ; clear
6.19.0 ; sqs_queue ; name = "q" ; q ; blocked https://sqs.eu-west-1.amazonaws.com/$A/q
6.46.0 ; sqs_queue ; name = "q" ; arn:aws:sqs:eu-west-1:$A:q ; blocked https://sqs.eu-west-1.amazonaws.com/$A/q
6.46.0 ; sqs_queue_policy ; queue_url = "https://sqs.eu-west-1.amazonaws.com/$A/q" ; https://queue.amazonaws.com/$A/q ; blocked https://sqs.eu-west-1.amazonaws.com/$A/q
6.46.0 ; sqs_queue_redrive_policy ; queue_url = "https://sqs.eu-west-1.amazonaws.com/$A/q" ; https://sqs.eu-west-1.amazonaws.com/$A/q ; clear
6.46.0 ; sqs_queue_policy ;  ; https://eu-west-1.queue.amazonaws.com/$A/q ; blocked https://sqs.eu-west-1.amazonaws.com/$A/q
6.46.0 ; sqs_queue_policy ;  ; arn:aws:sqs:eu-west-1:$A:q ; blocked https://sqs.eu-west-1.amazonaws.com/$A/q
5.100.0 ; sqs_queue ; name = "q" ; https://queue.amazonaws.com/$A/q ; clear
4.31.0 ; lambda_provisioned_concurrency_config ; function_name = "f" & qualifier = "live" ; f,live ; blocked f:live
4.31.0 ; lambda_provisioned_concurrency_config ; function_name = "f" & qualifier = "live" ; f:live ; clear
5.100.0 ; lambda_provisioned_concurrency_config ; function_name = "f" & qualifier = "live" ; f,live ; clear
6.46.0 ; lambda_provisioned_concurrency_config ; function_name = "f" & qualifier = "live" ; f:live ; blocked f,live
5.100.0 ; appflow_flow ; name = "f" ; f ; blocked arn:aws:appflow:eu-west-1:$A:flow/f
5.100.0 ; appflow_flow ; name = "f" ; arn:aws:appflow:eu-west-1:$A:flow/f ; clear
6.46.0 ; appflow_flow ; name = "f" ; f ; clear
6.46.0 ; appflow_flow ; name = "f" ; arn:aws:appflow:eu-west-1:$A:flow/f ; risky f
6.46.0 ; sagemaker_image_version ; image_name = "i" ; i ; blocked
5.100.0 ; sagemaker_image_version ; image_name = "i" ; i ; clear
6.46.0 ; sagemaker_image_version ; image_name = "i" ; i,1 ; clear
6.46.0 ; opensearch_authorize_vpc_endpoint_access ; domain_name = "d" & account = "$B" ; d ; blocked d,$B
5.100.0 ; opensearch_authorize_vpc_endpoint_access ; domain_name = "d" & account = "$B" ; d ; clear
6.46.0 ; servicecatalog_principal_portfolio_association ; portfolio_id = "port-1" & principal_arn = "arn:aws:iam::$A:user/e" ; en,arn:aws:iam::$A:user/e,port-1 ; blocked en,arn:aws:iam::$A:user/e,port-1,IAM
4.31.0 ; servicecatalog_principal_portfolio_association ; portfolio_id = "port-1" & principal_arn = "arn:aws:iam::$A:user/e" ; en,arn:aws:iam::$A:user/e,port-1 ; clear
6.46.0 ; eip ;  ; 192.0.2.1 ; blocked
4.31.0 ; eip ;  ; 192.0.2.1 ; clear
6.33.0 ; lb_target_group_attachment ; target_id = "i-1" ; arn:aws:elasticloadbalancing:eu-west-1:$A:targetgroup/t/1,i-1 ; blocked
6.34.0 ; lb_target_group_attachment ; target_id = "i-1" ; arn:aws:elasticloadbalancing:eu-west-1:$A:targetgroup/t/1,i-1 ; clear
5.100.0 ; ssm_patch_group ; patch_group = "g" & baseline_id = "pb-1" ; g,pb-1 ; blocked
6.46.0 ; ssm_patch_group ; patch_group = "g" & baseline_id = "pb-1" ; g,pb-1 ; clear
4.31.0 ; api_gateway_deployment ; rest_api_id = "a1" ; a1/d1 ; blocked
5.100.0 ; api_gateway_deployment ; rest_api_id = "a1" ; a1/d1 ; clear
# the wrong kind of ID
6.46.0 ; iam_group_membership ; name = "m" ; m ; blocked
6.46.0 ; lakeformation_permissions ;  ; 123 ; blocked
6.46.0 ; security_group_rule ; $RULE & protocol = "tcp" ; sg-1_ingress_TCP_0_0_10.1.0.0/16_10.2.0.0/16 ; blocked sg-1_ingress_tcp_0_0_10.1.0.0/16_10.2.0.0/16
6.46.0 ; security_group_rule ; $RULE & protocol = "-1" ; sg-1_ingress_all_0_0_10.1.0.0/16_10.2.0.0/16 ; clear
6.46.0 ; security_group_rule ; $RULE & protocol = "all" ; sg-1_ingress_-1_0_0_10.1.0.0/16_10.2.0.0/16 ; clear
6.46.0 ; vpc_security_group_ingress_rule ; security_group_id = "sg-1" ; sg-1_ingress_tcp_22_22_10.0.0.0/8 ; blocked
6.46.0 ; vpc_security_group_ingress_rule ; security_group_id = "sg-1" ; sgr-0a1b2c3d ; clear
6.46.0 ; route_table_association ; subnet_id = "subnet-0a1b2c3d" & route_table_id = "rtb-0a1b2c3d" ; rtb-0a1b2c3d/subnet-0a1b2c3d ; blocked subnet-0a1b2c3d/rtb-0a1b2c3d
6.46.0 ; route_table_association ; gateway_id = "igw-0a1b2c3d" & route_table_id = "rtb-0a1b2c3d" ; igw-0a1b2c3d/rtb-0a1b2c3d ; clear
6.46.0 ; route ; route_table_id = "rtb-0a1b2c3d" & destination_cidr_block = "0.0.0.0/0" ; r-rtb-0a1b2c3d1080289494 ; blocked rtb-0a1b2c3d_0.0.0.0/0
6.46.0 ; iam_role_policy_attachment ; role = "r" & policy_arn = "arn:aws:iam::aws:policy/P" ; r-20260102030405060700000001 ; blocked r/arn:aws:iam::aws:policy/P
6.46.0 ; lambda_permission ; function_name = "f" & statement_id = "S" ; S ; blocked f/S
6.46.0 ; wafv2_web_acl ; name = "n" & scope = "REGIONAL" ; a1b2c3d4-d5f6-7777-8888-9999aaaabbbb ; blocked a1b2c3d4-d5f6-7777-8888-9999aaaabbbb/n/REGIONAL
6.46.0 ; route53_record ; zone_id = "Z1" & name = "www.a.org" & type = "A" ; Z1_www.a.org_a ; blocked Z1_www.a.org_A
6.46.0 ; route53_record ; zone_id = "Z1" & name = "_dmarc.a.org" & type = "TXT" ; Z1__dmarc.a.org._TXT ; clear
6.46.0 ; iam_role ; name = "r" ; arn:aws:iam::$A:role/r ; blocked r
6.46.0 ; kms_key ;  ; alias/app ; blocked
6.46.0 ; kms_key ;  ; 1234abcd-12ab-34cd-56ef-1234567890ab ; clear
6.46.0 ; default_route_table ; default_route_table_id = "rtb-0a1b2c3d" ; rtb-0a1b2c3d ; blocked
6.46.0 ; default_route_table ; default_route_table_id = "rtb-0a1b2c3d" ; vpc-0a1b2c3d ; clear
6.46.0 ; opensearchserverless_access_policy ; name = "n" & type = "data" ; data/n ; blocked n/data
6.46.0 ; opensearchserverless_access_policy ; name = "data" & type = "data" ; data/data ; clear
6.46.0 ; glue_catalog_database ; name = "d" ; d:$A ; blocked $A:d
6.46.0 ; route_table_association ; route_table_id = "rtb-0a1b2c3d" ; rtb-0a1b2c3d/subnet-0a1b2c3d ; blocked subnet-0a1b2c3d/rtb-0a1b2c3d
6.46.0 ; budgets_budget ;  ; b:$A ; blocked $A:b
6.46.0 ; api_gateway_method ;  ; a1/GET/r1 ; blocked
6.46.0 ; ami_launch_permission ; image_id = "ami-1" & group = "all" ; all/ami-1 ; clear
# replaced after the import
5.58.0 ; eks_cluster ; name = "c" ; c ; risky
5.57.0 ; eks_cluster ; name = "c" ; c ; clear
6.38.0 ; eks_cluster ; name = "c" & bootstrap_self_managed_addons = true ; c ; risky
6.38.0 ; eks_cluster ; name = "c" & bootstrap_self_managed_addons = false ; c ; clear
6.39.0 ; eks_cluster ; name = "c" & bootstrap_self_managed_addons = false ; c ; risky
6.39.0 ; eks_cluster ; name = "c" & bootstrap_self_managed_addons = true ; c ; clear
6.46.0 ; eks_cluster ; name = "c" & access_config { bootstrap_cluster_creator_admin_permissions = true } ; c ; risky
6.46.0 ; eks_cluster ; name = "c" & access_config { bootstrap_cluster_creator_admin_permissions = true } & lifecycle { ignore_changes = [access_config[0].bootstrap_cluster_creator_admin_permissions] } ; c ; clear
6.46.0 ; eks_cluster ; name = "c" & access_config { authentication_mode = "API" } ; c ; clear
6.58.0 ; key_pair ; key_name = "k" & public_key = "ssh-rsa A" ; k ; risky
6.46.0 ; rds_cluster ; cluster_identifier = "c" & snapshot_identifier = "s" ; c ; risky
6.46.0 ; rds_cluster ; cluster_identifier = "c" & snapshot_identifier = "s" & lifecycle { ignore_changes = [snapshot_identifier] } ; c ; clear
6.46.0 ; db_instance ; identifier = "d" ; d ; note
6.46.0 ; db_instance ; identifier = "d" & storage_encrypted = true ; d ; clear
6.46.0 ; db_parameter_group ; name = "g" ; g ; note
6.46.0 ; instance ; security_groups = ["sg-0a1b2c3d"] ; i-0a1b2c3d ; risky
6.46.0 ; iam_role ; name_prefix = "ci-" ; ci-by-hand ; risky
6.46.0 ; iam_role ; name = "ci" ; cd ; risky ci
6.46.0 ; iam_role ; name = "ci" ; ci ; clear
6.46.0 ; iam_role ; name = "CI" ; ci ; clear
6.46.0 ; iam_role ; name = "f-role-a1b2c3d4" ; f-role-a1b2c3d4 ; note
6.46.0 ; route53_record ; zone_id = "Z1" & name = "www.a.org" & type = "A" ; Z1_www_A ; risky Z1_www.a.org_A
6.46.0 ; security_group_rule ; $RULE & protocol = "tcp" ; sg-1_ingress_tcp_0_0_10.1.0.0/16 ; risky sg-1_ingress_tcp_0_0_10.1.0.0/16_10.2.0.0/16
6.46.0 ; iam_user_login_profile ; user = "u" ; u ; risky
6.46.0 ; iam_user_login_profile ; user = "u" & lifecycle { ignore_changes = [password_length] } ; u ; clear
6.46.0 ; iam_access_key ; user = "u" & pgp_key = "keybase:u" ; AKIA1234567890 ; risky
6.46.0 ; iam_access_key ; user = "u" ; AKIA1234567890 ; clear
6.46.0 ; organizations_account ; name = "n" & role_name = "Admin" ; $B ; risky
6.46.0 ; organizations_account ; name = "n" & role_name = "Admin" ; $B_Admin ; risky
6.46.0 ; organizations_account ; name = "n" & role_name = "Admin" & lifecycle { ignore_changes = [role_name] } ; $B ; clear
6.46.0 ; vpc ; ipv4_ipam_pool_id = "ipam-pool-1" ; vpc-0a1b2c3d ; risky
6.46.0 ; route53_health_check ; reference_name = "r" ; abcdef11-2222 ; risky
6.46.0 ; iam_server_certificate ; name = "c" & private_key = "k" ; c ; risky
6.46.0 ; directory_service_directory ; name = "a.org" & password = "p" ; d-926724cf57 ; risky
6.46.0 ; fsx_lustre_file_system ; security_group_ids = ["sg-1"] ; fs-543ab12b ; risky
6.46.0 ; fsx_lustre_file_system ; security_group_ids = [] ; fs-543ab12b ; clear
# arguments that are spelt otherwise than in the ID
6.46.0 ; lambda_alias ; name = "live" & function_name = "arn:aws:lambda:eu-west-1:$A:function:f" ; f/live ; clear
6.46.0 ; lambda_alias ; name = "live" & function_name = "f" ; arn:aws:lambda:eu-west-1:$A:function:f/live ; clear
6.46.0 ; cloudwatch_event_rule ; name = "r" ; default/r ; clear
6.46.0 ; cloudwatch_event_permission ; statement_id = "s" ; s ; clear
6.46.0 ; cloudwatch_event_target ; rule = "r" & target_id = "t" & event_bus_name = "default" ; r/t ; clear
6.46.0 ; ssm_parameter ; name = "/a/b" ; arn:aws:ssm:eu-west-1:$A:parameter/a/b ; clear
6.46.0 ; elasticache_replication_group ; replication_group_id = "Cache" ; cache ; clear
6.46.0 ; s3_bucket_versioning ; bucket = "b" & expected_bucket_owner = "$A" ; b ; clear
6.46.0 ; scheduler_schedule ; name = "s" ; default/s ; clear
6.46.0 ; ses_domain_identity ; domain = "a.org" ; a.org ; clear
6.46.0 ; iam_openid_connect_provider ; url = "https://a.org/id/1" ; arn:aws:iam::$A:oidc-provider/a.org/id/1 ; clear
6.46.0 ; api_gateway_method_settings ; rest_api_id = "a1" & stage_name = "v1" & method_path = "a/b/GET" ; a1/v1/a/b/GET ; clear
6.46.0 ; iam_user_group_membership ; user = "u" & groups = ["b", "a"] ; u/b/a ; clear
6.46.0 ; ecs_service ; name = "s" ; default/s ; clear
6.46.0 ; kms_key_policy ; key_id = "arn:aws:kms:eu-west-1:$A:key/k1" ; k1 ; clear
6.46.0 ; route ; route_table_id = "rtb-1" & destination_ipv6_cidr_block = "::0/0" ; rtb-1_::/0 ; clear
6.46.0 ; route53_record ; zone_id = "Z1" & name = "*.a.org" & type = "A" ; Z1_\052.a.org_A ; clear
6.46.0 ; glue_catalog_database ; name = "d" ; $A:d ; clear
`;

const RULE =
  'security_group_id = "sg-1" & type = "ingress" & from_port = 0 & to_port = 0 & cidr_blocks = ["10.1.0.0/16", "10.2.0.0/16"]';

function check(version: string, type: string, body: string, id: string) {
  const files = {
    ".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/aws" {\nversion = "${version}"\n}\n`,
    "main.tf": [
      'provider "aws" {\nregion = "eu-west-1"\nallowed_account_ids = ["123456789012"]\n}',
      `resource "aws_${type}" "it" {\n${body.replaceAll(" & ", "\n")}\n}`,
      `import {\nto = aws_${type}.it\n${id.startsWith("{") ? `identity = ${id}` : `id = ${JSON.stringify(id)}`}\n}\n`,
    ].join("\n"),
  };
  return inspect(memory(files), { packs: [aws] }).check();
}

const lines = CASES.replaceAll("$RULE", RULE)
  .replaceAll("$A", "123456789012")
  .replaceAll("$B", "210987654321")
  .split("\n")
  .filter((line) => /^\d/.test(line));

test.each(lines)("%s", (line) => {
  const [version = "", type = "", body = "", id = "", outcome = ""] = line.split(" ; ");
  const [wanted, suggestedId] = outcome.split(" ");
  const { verdict, findings } = check(version, type, body, id);
  const said = findings.map(({ rule, message }) => `${rule}: ${message}`).join("\n");
  expect(verdict === "clear" && findings.length > 0 ? "note" : verdict, said).toBe(wanted);
  expect(findings.length, said).toBeLessThanOrEqual(1);
  if (suggestedId !== undefined) expect(findings[0]?.suggestedId, said).toBe(suggestedId);
});
