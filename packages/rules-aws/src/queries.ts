import { defineTable, type Fact, holds, type Subject, type Table } from "@tfcustoms/core";
import { fill, regionOf } from "./parts/place.js";

/** For each type: the words after `aws`, and the query that picks the value which AWS assigned. */
const QUERIES = `
aws_api_gateway_api_key ["apigateway get-api-keys", "items[?name=='{name}'].id"]
aws_api_gateway_authorizer ["apigateway get-authorizers --rest-api-id {rest_api_id}", "items[?name=='{name}'].id"]
aws_api_gateway_deployment ["apigateway get-deployments --rest-api-id {rest_api_id}", "sort_by(items, &createdDate)[].id"]
aws_api_gateway_request_validator ["apigateway get-request-validators --rest-api-id {rest_api_id}", "items[?name=='{name}'].id"]
aws_api_gateway_resource ["apigateway get-resources --rest-api-id {rest_api_id}", "items[?parentId=='{parent_id}' && pathPart=='{path_part}'].id"]
aws_api_gateway_rest_api ["apigateway get-rest-apis", "items[?name=='{name}'].id"]
aws_api_gateway_usage_plan ["apigateway get-usage-plans", "items[?name=='{name}'].id"]
aws_apigatewayv2_api ["apigatewayv2 get-apis", "Items[?Name=='{name}'].ApiId"]
aws_apigatewayv2_api_mapping ["apigatewayv2 get-api-mappings --domain-name {domain_name}", "Items[?ApiId=='{api_id}' && Stage=='{stage}'].ApiMappingId"]
aws_apigatewayv2_authorizer ["apigatewayv2 get-authorizers --api-id {api_id}", "Items[?Name=='{name}'].AuthorizerId"]
aws_apigatewayv2_deployment ["apigatewayv2 get-deployments --api-id {api_id}", "sort_by(Items, &CreatedDate)[].DeploymentId"]
aws_apigatewayv2_integration ["apigatewayv2 get-integrations --api-id {api_id}", "Items[?IntegrationType=='{integration_type}'].[IntegrationId, IntegrationUri]"]
aws_apigatewayv2_model ["apigatewayv2 get-models --api-id {api_id}", "Items[?Name=='{name}'].ModelId"]
aws_apigatewayv2_route ["apigatewayv2 get-routes --api-id {api_id}", "Items[?RouteKey=='{route_key}'].RouteId"]
aws_apigatewayv2_vpc_link ["apigatewayv2 get-vpc-links", "Items[?Name=='{name}'].VpcLinkId"]
aws_appconfig_application ["appconfig list-applications", "Items[?Name=='{name}'].Id"]
aws_appsync_graphql_api ["appsync list-graphql-apis", "graphqlApis[?name=='{name}'].apiId"]
aws_athena_named_query ["athena list-named-queries", "NamedQueryIds"]
aws_backup_plan ["backup list-backup-plans", "BackupPlansList[?BackupPlanName=='{name}'].BackupPlanId"]
aws_backup_selection ["backup list-backup-selections --backup-plan-id {plan_id}", "BackupSelectionsList[?SelectionName=='{name}'].SelectionId"]
aws_batch_job_definition ["batch describe-job-definitions --status ACTIVE --job-definition-name {name}", "jobDefinitions[].jobDefinitionArn"]
aws_cloudfront_distribution ["cloudfront list-distributions", "DistributionList.Items[].[Id, DomainName, Comment]"]
aws_cloudfront_origin_access_control ["cloudfront list-origin-access-controls", "OriginAccessControlList.Items[?Name=='{name}'].Id"]
aws_cloudfront_origin_access_identity ["cloudfront list-cloud-front-origin-access-identities", "CloudFrontOriginAccessIdentityList.Items[].[Id, Comment]"]
aws_cloudwatch_event_target ["events list-targets-by-rule --rule {rule} --event-bus-name {event_bus_name}", "Targets[].[Id, Arn]"]
aws_cloudwatch_query_definition ["logs describe-query-definitions", "queryDefinitions[?name=='{name}'].queryDefinitionId"]
aws_cognito_user_pool ["cognito-idp list-user-pools --max-results 60", "UserPools[?Name=='{name}'].Id"]
aws_ec2_client_vpn_endpoint ["ec2 describe-client-vpn-endpoints", "ClientVpnEndpoints[?ClientCidrBlock=='{client_cidr_block}'].ClientVpnEndpointId"]
aws_ec2_client_vpn_network_association ["ec2 describe-client-vpn-target-networks --client-vpn-endpoint-id {client_vpn_endpoint_id}", "ClientVpnTargetNetworks[?TargetNetworkId=='{subnet_id}'].AssociationId"]
aws_efs_access_point ["efs describe-access-points --file-system-id {file_system_id}", "AccessPoints[].[AccessPointId, RootDirectory.Path]"]
aws_efs_file_system ["efs describe-file-systems", "FileSystems[].[FileSystemId, Name]"]
aws_efs_mount_target ["efs describe-mount-targets --file-system-id {file_system_id}", "MountTargets[?SubnetId=='{subnet_id}'].MountTargetId"]
aws_egress_only_internet_gateway ["ec2 describe-egress-only-internet-gateways", "EgressOnlyInternetGateways[?Attachments[0].VpcId=='{vpc_id}'].EgressOnlyInternetGatewayId"]
aws_eip ["ec2 describe-addresses", "Addresses[].[AllocationId, PublicIp, NetworkInterfaceId]"]
aws_eip_association ["ec2 describe-addresses --allocation-ids {allocation_id}", "Addresses[].AssociationId"]
aws_eks_pod_identity_association ["eks list-pod-identity-associations --cluster-name {cluster_name} --namespace {namespace} --service-account {service_account}", "associations[].associationId"]
aws_flow_log ["ec2 describe-flow-logs", "FlowLogs[].[FlowLogId, ResourceId, TrafficType]"]
aws_guardduty_detector ["guardduty list-detectors", "DetectorIds"]
aws_iam_access_key ["iam list-access-keys --user-name {user}", "AccessKeyMetadata[].AccessKeyId"]
aws_iam_role_policy ["iam list-role-policies --role-name {role}", "PolicyNames"]
aws_instance ["ec2 describe-instances", "Reservations[].Instances[].[InstanceId, InstanceType, PrivateIpAddress]"]
aws_kinesis_stream_consumer ["kinesis list-stream-consumers --stream-arn {stream_arn}", "Consumers[?ConsumerName=='{name}'].ConsumerARN"]
aws_kms_grant ["kms list-grants --key-id {key_id}", "Grants[].[GrantId, Name, GranteePrincipal]"]
aws_kms_key ["kms list-keys", "Keys[].KeyId"]
aws_lambda_event_source_mapping ["lambda list-event-source-mappings --function-name {function_name:name}", "EventSourceMappings[].[UUID, EventSourceArn]"]
aws_lambda_layer_version ["lambda list-layer-versions --layer-name {layer_name}", "LayerVersions[].LayerVersionArn"]
aws_lambda_permission ["lambda get-policy --function-name {function_name:name}", "Policy"]
aws_network_acl ["ec2 describe-network-acls --filters Name=vpc-id,Values={vpc_id} Name=default,Values=false", "NetworkAcls[].NetworkAclId"]
aws_network_interface ["ec2 describe-network-interfaces --filters Name=subnet-id,Values={subnet_id}", "NetworkInterfaces[].[NetworkInterfaceId, PrivateIpAddress]"]
aws_organizations_account ["organizations list-accounts", "Accounts[?Name=='{name}'].Id"]
aws_organizations_organizational_unit ["organizations list-organizational-units-for-parent --parent-id {parent_id}", "OrganizationalUnits[?Name=='{name}'].Id"]
aws_route53_health_check ["route53 list-health-checks", "HealthChecks[].[Id, HealthCheckConfig.FullyQualifiedDomainName]"]
aws_route_table ["ec2 describe-route-tables --filters Name=vpc-id,Values={vpc_id}", "RouteTables[].RouteTableId"]
aws_security_group ["ec2 describe-security-groups", "SecurityGroups[].[GroupId, GroupName, VpcId]"]
aws_sns_topic_subscription ["sns list-subscriptions", "Subscriptions[?ends_with(TopicArn, ':{topic_arn:name}') && Protocol=='{protocol}'].SubscriptionArn"]
aws_ssm_association ["ssm list-associations", "Associations[?Name=='{name}'].AssociationId"]
aws_ssm_maintenance_window ["ssm describe-maintenance-windows", "WindowIdentities[?Name=='{name}'].WindowId"]
aws_subnet ["ec2 describe-subnets", "Subnets[].[SubnetId, CidrBlock, VpcId]"]
aws_vpc ["ec2 describe-vpcs", "Vpcs[].[VpcId, CidrBlock]"]
aws_vpc_ipv4_cidr_block_association ["ec2 describe-vpcs --vpc-ids {vpc_id}", "Vpcs[].CidrBlockAssociationSet[?CidrBlock=='{cidr_block}'][].AssociationId"]
aws_vpc_security_group_egress_rule ["ec2 describe-security-group-rules --filters Name=group-id,Values={security_group_id}", "SecurityGroupRules[?IsEgress].[SecurityGroupRuleId, IpProtocol, FromPort, ToPort, CidrIpv4]"]
aws_vpc_security_group_ingress_rule ["ec2 describe-security-group-rules --filters Name=group-id,Values={security_group_id}", "SecurityGroupRules[?!IsEgress].[SecurityGroupRuleId, IpProtocol, FromPort, ToPort, CidrIpv4]"]
`;

let table: Table<readonly [command: string, query: string]> | undefined;

/** A quote in a value would end the query's string. */
const breaksQuery = (query: string, subject: Subject): boolean =>
  [...query.matchAll(/\{(\w+)/g)].some(([, name = ""]) => holds(subject.get(name), (value) => /['\\]/.test(value)));

/** The words of an `aws` command that prints what AWS assigned to an object, or the candidates for it. */
export function queryFor(type: string, subject: Subject): readonly (string | Fact)[] | undefined {
  const [command, query] = (table ??= defineTable(QUERIES)).get(type) ?? [];
  if (command === undefined || query === undefined || breaksQuery(query, subject)) return undefined;
  const word = (text: string): string | Fact => (text.includes("{") ? fill(text, subject) : text);
  const region = regionOf(subject);
  const where = region.kind === "known" ? ["--region", region] : [];
  return ["aws", ...command.split(" ").map(word), ...where, "--query", word(query), "--output", "text"];
}
