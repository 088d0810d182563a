/** An `aws` command that prints what AWS assigned to an object. Both fields are templates for `fill`. */
export interface QueryCommand {
  /** The words after `aws`. */
  readonly command: string;
  /** Its `--query`. Where that may match several objects, further columns tell them apart. */
  readonly query: string;
  /** It may print an object that is not the one, or further columns. */
  readonly listsCandidates?: true;
  /** A `--query` that prints just the one, for where the configuration gives all that it needs. */
  readonly exact?: string;
}

/** The command for each type. */
export const QUERY_COMMANDS: Readonly<Record<string, QueryCommand>> = {
  aws_api_gateway_api_key: { command: "apigateway get-api-keys", query: "items[?name=='{name}'].id" },
  aws_api_gateway_authorizer: {
    command: "apigateway get-authorizers --rest-api-id {rest_api_id}",
    query: "items[?name=='{name}'].id",
  },
  aws_api_gateway_deployment: {
    command: "apigateway get-deployments --rest-api-id {rest_api_id}",
    query: "sort_by(items, &createdDate)[].[id, createdDate, description]",
    listsCandidates: true,
  },
  aws_api_gateway_request_validator: {
    command: "apigateway get-request-validators --rest-api-id {rest_api_id}",
    query: "items[?name=='{name}'].id",
  },
  aws_api_gateway_resource: {
    command: "apigateway get-resources --rest-api-id {rest_api_id}",
    query: "items[?parentId=='{parent_id}' && pathPart=='{path_part}'].id",
  },
  aws_api_gateway_rest_api: { command: "apigateway get-rest-apis", query: "items[?name=='{name}'].id" },
  aws_api_gateway_usage_plan: { command: "apigateway get-usage-plans", query: "items[?name=='{name}'].id" },
  aws_apigatewayv2_api: {
    command: "apigatewayv2 get-apis",
    query: "Items[?Name=='{name}'].[ApiId, ProtocolType]",
    listsCandidates: true,
    exact: "Items[?Name=='{name}' && ProtocolType=='{protocol_type}'].ApiId",
  },
  aws_apigatewayv2_api_mapping: {
    command: "apigatewayv2 get-api-mappings --domain-name {domain_name}",
    query: "Items[?ApiId=='{api_id}' && Stage=='{stage}'].[ApiMappingId, ApiMappingKey]",
    listsCandidates: true,
  },
  aws_apigatewayv2_authorizer: {
    command: "apigatewayv2 get-authorizers --api-id {api_id}",
    query: "Items[?Name=='{name}'].AuthorizerId",
  },
  aws_apigatewayv2_deployment: {
    command: "apigatewayv2 get-deployments --api-id {api_id}",
    query: "sort_by(Items, &CreatedDate)[].[DeploymentId, CreatedDate, Description]",
    listsCandidates: true,
  },
  aws_apigatewayv2_integration: {
    command: "apigatewayv2 get-integrations --api-id {api_id}",
    query: "Items[?IntegrationType=='{integration_type}'].[IntegrationId, IntegrationUri]",
    listsCandidates: true,
    exact: "Items[?IntegrationType=='{integration_type}' && IntegrationUri=='{integration_uri}'].IntegrationId",
  },
  aws_apigatewayv2_model: {
    command: "apigatewayv2 get-models --api-id {api_id}",
    query: "Items[?Name=='{name}'].ModelId",
  },
  aws_apigatewayv2_route: {
    command: "apigatewayv2 get-routes --api-id {api_id}",
    query: "Items[?RouteKey=='{route_key}'].RouteId",
  },
  aws_apigatewayv2_vpc_link: { command: "apigatewayv2 get-vpc-links", query: "Items[?Name=='{name}'].VpcLinkId" },
  aws_appconfig_application: { command: "appconfig list-applications", query: "Items[?Name=='{name}'].Id" },
  aws_appsync_graphql_api: { command: "appsync list-graphql-apis", query: "graphqlApis[?name=='{name}'].apiId" },
  aws_athena_named_query: { command: "athena list-named-queries", query: "NamedQueryIds", listsCandidates: true },
  aws_backup_plan: {
    command: "backup list-backup-plans",
    query: "BackupPlansList[?BackupPlanName=='{name}'].BackupPlanId",
  },
  aws_backup_selection: {
    command: "backup list-backup-selections --backup-plan-id {plan_id}",
    query: "BackupSelectionsList[?SelectionName=='{name}'].SelectionId",
  },
  aws_batch_job_definition: {
    command: "batch describe-job-definitions --status ACTIVE --job-definition-name {name}",
    query: "jobDefinitions[].jobDefinitionArn",
  },
  aws_cloudfront_distribution: {
    command: "cloudfront list-distributions",
    query: "DistributionList.Items[].[Id, DomainName, Comment]",
    listsCandidates: true,
  },
  aws_cloudfront_origin_access_control: {
    command: "cloudfront list-origin-access-controls",
    query: "OriginAccessControlList.Items[?Name=='{name}'].Id",
  },
  aws_cloudfront_origin_access_identity: {
    command: "cloudfront list-cloud-front-origin-access-identities",
    query: "CloudFrontOriginAccessIdentityList.Items[].[Id, Comment]",
    listsCandidates: true,
  },
  aws_cloudwatch_event_target: {
    command: "events list-targets-by-rule --rule {rule} --event-bus-name {event_bus_name}",
    query: "Targets[].[Id, Arn]",
    listsCandidates: true,
  },
  aws_cloudwatch_query_definition: {
    command: "logs describe-query-definitions",
    query: "queryDefinitions[?name=='{name}'].queryDefinitionId",
  },
  aws_cognito_user_pool: {
    command: "cognito-idp list-user-pools --max-results 60",
    query: "UserPools[?Name=='{name}'].Id",
  },
  aws_ec2_client_vpn_endpoint: {
    command: "ec2 describe-client-vpn-endpoints",
    query: "ClientVpnEndpoints[?ClientCidrBlock=='{client_cidr_block}'].ClientVpnEndpointId",
  },
  aws_ec2_client_vpn_network_association: {
    command: "ec2 describe-client-vpn-target-networks --client-vpn-endpoint-id {client_vpn_endpoint_id}",
    query: "ClientVpnTargetNetworks[?TargetNetworkId=='{subnet_id}'].AssociationId",
  },
  aws_efs_access_point: {
    command: "efs describe-access-points --file-system-id {file_system_id}",
    query: "AccessPoints[].[AccessPointId, RootDirectory.Path]",
    listsCandidates: true,
  },
  aws_efs_file_system: {
    command: "efs describe-file-systems",
    query: "FileSystems[].[FileSystemId, Name]",
    listsCandidates: true,
  },
  aws_efs_mount_target: {
    command: "efs describe-mount-targets --file-system-id {file_system_id}",
    query: "MountTargets[?SubnetId=='{subnet_id}'].MountTargetId",
  },
  aws_egress_only_internet_gateway: {
    command: "ec2 describe-egress-only-internet-gateways",
    query: "EgressOnlyInternetGateways[?Attachments[0].VpcId=='{vpc_id}'].EgressOnlyInternetGatewayId",
  },
  aws_eip: {
    command: "ec2 describe-addresses",
    query: "Addresses[].[AllocationId, PublicIp, NetworkInterfaceId]",
    listsCandidates: true,
  },
  aws_eip_association: {
    command: "ec2 describe-addresses --allocation-ids {allocation_id}",
    query: "Addresses[].AssociationId",
  },
  aws_eks_pod_identity_association: {
    command:
      "eks list-pod-identity-associations --cluster-name {cluster_name} --namespace {namespace} --service-account {service_account}",
    query: "associations[].associationId",
  },
  aws_flow_log: {
    command: "ec2 describe-flow-logs",
    query: "FlowLogs[].[FlowLogId, ResourceId, TrafficType]",
    listsCandidates: true,
  },
  aws_guardduty_detector: { command: "guardduty list-detectors", query: "DetectorIds" },
  aws_iam_access_key: {
    command: "iam list-access-keys --user-name {user}",
    query: "AccessKeyMetadata[].[AccessKeyId, Status, CreateDate]",
    listsCandidates: true,
  },
  aws_iam_role_policy: {
    command: "iam list-role-policies --role-name {role}",
    query: "PolicyNames",
    listsCandidates: true,
  },
  aws_instance: {
    command: "ec2 describe-instances",
    query: "Reservations[].Instances[].[InstanceId, InstanceType, PrivateIpAddress]",
    listsCandidates: true,
  },
  aws_kinesis_stream_consumer: {
    command: "kinesis list-stream-consumers --stream-arn {stream_arn}",
    query: "Consumers[?ConsumerName=='{name}'].ConsumerARN",
  },
  aws_kms_grant: {
    command: "kms list-grants --key-id {key_id}",
    query: "Grants[].[GrantId, Name, GranteePrincipal]",
    listsCandidates: true,
  },
  aws_kms_key: { command: "kms list-keys", query: "Keys[].KeyId", listsCandidates: true },
  aws_lambda_event_source_mapping: {
    command: "lambda list-event-source-mappings --function-name {function_name:name}",
    query: "EventSourceMappings[].[UUID, EventSourceArn]",
    listsCandidates: true,
    exact: "EventSourceMappings[?EventSourceArn=='{event_source_arn}'].UUID",
  },
  aws_lambda_layer_version: {
    command: "lambda list-layer-versions --layer-name {layer_name}",
    query: "LayerVersions[].[LayerVersionArn, CreatedDate, Description]",
    listsCandidates: true,
  },
  aws_lambda_permission: {
    command: "lambda get-policy --function-name {function_name:name}",
    query: "Policy",
    listsCandidates: true,
  },
  aws_network_acl: {
    command: "ec2 describe-network-acls --filters Name=vpc-id,Values={vpc_id} Name=default,Values=false",
    query: "NetworkAcls[].[NetworkAclId, join(',', Associations[].SubnetId)]",
    listsCandidates: true,
  },
  aws_network_interface: {
    command: "ec2 describe-network-interfaces --filters Name=subnet-id,Values={subnet_id}",
    query: "NetworkInterfaces[].[NetworkInterfaceId, PrivateIpAddress]",
    listsCandidates: true,
  },
  aws_organizations_account: {
    command: "organizations list-accounts",
    query: "Accounts[?Name=='{name}'].[Id, Email]",
    listsCandidates: true,
  },
  aws_organizations_organizational_unit: {
    command: "organizations list-organizational-units-for-parent --parent-id {parent_id}",
    query: "OrganizationalUnits[?Name=='{name}'].Id",
  },
  aws_route53_health_check: {
    command: "route53 list-health-checks",
    query: "HealthChecks[].[Id, HealthCheckConfig.FullyQualifiedDomainName]",
    listsCandidates: true,
  },
  aws_route_table: {
    command: "ec2 describe-route-tables --filters Name=vpc-id,Values={vpc_id}",
    query: "RouteTables[].[RouteTableId, join(',', Associations[].SubnetId)]",
    listsCandidates: true,
  },
  aws_security_group: {
    command: "ec2 describe-security-groups",
    query: "SecurityGroups[].[GroupId, GroupName, VpcId]",
    listsCandidates: true,
    exact: "SecurityGroups[?VpcId=='{vpc_id}' && GroupName=='{name}'].GroupId",
  },
  aws_sns_topic_subscription: {
    command: "sns list-subscriptions",
    query:
      "Subscriptions[?ends_with(TopicArn, ':{topic_arn:name}') && Protocol=='{protocol}'].[SubscriptionArn, Endpoint]",
    listsCandidates: true,
  },
  aws_ssm_association: {
    command: "ssm list-associations",
    query: "Associations[?Name=='{name}'].[AssociationId, AssociationName]",
    listsCandidates: true,
  },
  aws_ssm_maintenance_window: {
    command: "ssm describe-maintenance-windows",
    query: "WindowIdentities[?Name=='{name}'].WindowId",
  },
  aws_subnet: {
    command: "ec2 describe-subnets",
    query: "Subnets[].[SubnetId, CidrBlock, VpcId]",
    listsCandidates: true,
    exact: "Subnets[?VpcId=='{vpc_id}' && CidrBlock=='{cidr_block}'].SubnetId",
  },
  aws_vpc: {
    command: "ec2 describe-vpcs",
    query: "Vpcs[].[VpcId, CidrBlock]",
    listsCandidates: true,
    exact: "Vpcs[?CidrBlock=='{cidr_block}'].VpcId",
  },
  aws_vpc_ipv4_cidr_block_association: {
    command: "ec2 describe-vpcs --vpc-ids {vpc_id}",
    query: "Vpcs[].CidrBlockAssociationSet[?CidrBlock=='{cidr_block}'][].AssociationId",
  },
  aws_vpc_security_group_egress_rule: {
    command: "ec2 describe-security-group-rules --filters Name=group-id,Values={security_group_id}",
    query:
      "SecurityGroupRules[?IsEgress].[SecurityGroupRuleId, IpProtocol, FromPort, ToPort, CidrIpv4 || CidrIpv6 || PrefixListId || ReferencedGroupInfo.GroupId]",
    listsCandidates: true,
  },
  aws_vpc_security_group_ingress_rule: {
    command: "ec2 describe-security-group-rules --filters Name=group-id,Values={security_group_id}",
    query:
      "SecurityGroupRules[?!IsEgress].[SecurityGroupRuleId, IpProtocol, FromPort, ToPort, CidrIpv4 || CidrIpv6 || PrefixListId || ReferencedGroupInfo.GroupId]",
    listsCandidates: true,
  },
};
