// Generated from ../../recorded by `npm run update -- aws`. Do not edit.
export const REFUSALS: string = `
{"phrase":"acceptLanguage,principalARN,portfolioID,principalTy","types":["aws_servicecatalog_principal_portfolio_association"]}
{"phrase":"ACCOUNT-ID|GROUP-NAME|ORGANIZATION-ARN|ORGANIZATIONAL-U","types":["aws_ami_launch_permission"]}
{"phrase":"ApplicationID/ConfigurationProfileID/VersionNumber","types":["aws_appconfig_hosted_configuration_version"]}
{"phrase":"AppSync Channel Namespace: Parsing Resource ID Cause: une","types":["aws_appsync_channel_namespace"]}
{"phrase":"a resource id in the form: identity-store-id/group-membersh","types":["aws_identitystore_group_membership"]}
{"phrase":"aws_redshift_snapshot_schedule_association id must be of","types":["aws_redshift_snapshot_schedule_association"]}
{"phrase":"CUSTOMER_MANAGED_POLICY_NAME,CUSTOMER_MANAGED_POLICY_PA","types":["aws_ssoadmin_customer_managed_policy_attachment"]}
{"phrase":"DBPROXYNAME/TARGETGROUPNAME/TARGETTYPE/RDSRESOURCEI","types":["aws_db_proxy_target"]}
{"phrase":"DOMAIN-NAME/BASEPATH or DOMAIN-NAME/BASEPATH/DOMAIN-NAME","types":["aws_api_gateway_base_path_mapping"]}
{"phrase":"endpoint-id,target-network-cidr or endpoint-id,target-net","types":["aws_ec2_client_vpn_authorization_rule"]}
{"phrase":"error decoding ID (): expected ID in the form of allocationId","types":["aws_vpc_ipam_pool_cidr_allocation"]}
{"phrase":"error decoding ID (): expected ID in the form of cidr_poolId, gi","types":["aws_vpc_ipam_pool_cidr"]}
{"phrase":"Error Importing aws_route_53 record. Please make sure the rec","types":["aws_route53_record"]}
{"phrase":"Error importing Cognito User Group. Must specify user_poo","types":["aws_cognito_user_group"]}
{"phrase":"error importing Cognito User. Must specify user_pool_id/us","types":["aws_cognito_user"]}
{"phrase":"error parsing Amplify Branch ID: unexpected format for ID","types":["aws_amplify_branch"]}
{"phrase":"error parsing Amplify Domain Association ID: unexpected","types":["aws_amplify_domain_association"]}
{"phrase":"error parsing SSO Managed Policy Attachment ID: error par","types":["aws_ssoadmin_managed_policy_attachment"]}
{"phrase":"error reading Glue Partition: expected ID in format catal","types":["aws_glue_partition"]}
{"phrase":"expanding resource id AWS CloudFormation Stack Instanc","types":["aws_cloudformation_stack_instances"]}
{"phrase":"expanding resource id AWS Redshift Data Share Authoriza","types":["aws_redshift_data_share_authorization","aws_redshift_data_share_consumer_association"]}
{"phrase":"expected ID in format ApiID-TypeName-FieldName, received","types":["aws_appsync_resolver"]}
{"phrase":"expected ID in format ApplicationName:DeploymentGroup","types":["aws_codedeploy_deployment_group"]}
{"phrase":"expected ID in format catalog-id:database-name:table-name","types":["aws_glue_catalog_table","aws_glue_partition_index"]}
{"phrase":"Expected ID in format of arn:PARTITION:ecs:REGION:ACCOUNT","types":["aws_ecs_task_definition"]}
{"phrase":"Expected ID in format of arn:PARTITION:firehose:REGION:AC","types":["aws_kinesis_firehose_delivery_stream"]}
{"phrase":"expected ID in format UserPoolID:ProviderName, received","types":["aws_cognito_identity_pool_provider_principal_tag","aws_cognito_identity_provider"]}
{"phrase":"expected ID to be the form account:cluster_identifier:dat","types":["aws_redshift_partner"]}
{"phrase":"expected ID to be the form account:cluster_identifier, giv","types":["aws_redshift_endpoint_authorization"]}
{"phrase":"Expected License Manager Association ID in the form reso","types":["aws_licensemanager_association"]}
{"phrase":"Expected Security Hub product subscription ID in format","types":["aws_securityhub_product_subscription"]}
{"phrase":"FUNCTION_NAME/STATEMENT_ID or FUNCTION_NAME:QUALIFIER/ST","types":["aws_lambda_permission"]}
{"phrase":"GuardDuty filter ID must be of the form <Detector ID>:<Filter","types":["aws_guardduty_filter"]}
{"phrase":"GuardDuty IPSet ID must be of the form <Detector ID>:<IPSet ID","types":["aws_guardduty_ipset"]}
{"phrase":"GuardDuty Member ID must be of the form <Detector ID>:<Member","types":["aws_guardduty_member"]}
{"phrase":"GuardDuty Publishing Destination ID must be of the form <D","types":["aws_guardduty_publishing_destination"]}
{"phrase":"GuardDuty ThreatIntelSet ID must be of the form <Detector","types":["aws_guardduty_threatintelset"]}
{"phrase":"importing AWS S3 Control Directory Bucket Access Point Sc","types":["aws_s3control_directory_bucket_access_point_scope"]}
{"phrase":"Invalid ARN Value The provided value cannot be parsed as a","types":["aws_cloudfrontkeyvaluestore_keys_exclusive","aws_ecr_pull_time_update_exclusion","aws_s3tables_table_bucket_policy"]}
{"phrase":"Invalid Import ID Import IDs for S3 Tables Namespaces must","types":["aws_s3tables_namespace"]}
{"phrase":"Invalid Import ID Import IDs for S3 Tables Table Policies m","types":["aws_s3tables_table_policy"]}
{"phrase":"Invalid Import ID Import IDs for S3 Tables Tables must use t","types":["aws_s3tables_table"]}
{"phrase":"invalid resource id: expected a resource id in the form: sch","types":["aws_scheduler_schedule"]}
{"phrase":"Invalid Resource Import ID Value The import ID could not b","types":["aws_msk_topic","aws_networkmanager_prefix_list_association","aws_securityhub_standards_control_association"]}
{"phrase":"lambda_layer ID must be a valid Layer ARN or <layer-name>/<vers","types":["aws_lambda_layer_version"]}
{"phrase":"maintenance_window_target id must be of the form <window_id","types":["aws_ssm_maintenance_window_target"]}
{"phrase":"maintenance_window_task id must be of the form <window_id>/<ta","types":["aws_ssm_maintenance_window_task"]}
{"phrase":"must be either a Patch Baseline ID, Patch Baseline ARN, or on","types":["aws_ssm_default_patch_baseline"]}
{"phrase":"operation error CodeCatalyst: GetDevEnvironment, seria","types":["aws_codecatalyst_dev_environment"]}
{"phrase":"operation error CodeCatalyst: GetProject, serializatio","types":["aws_codecatalyst_project"]}
{"phrase":"operation error CodeCatalyst: GetSourceRepository, ser","types":["aws_codecatalyst_source_repository"]}
{"phrase":"operation error OpenSearch: ListPackagesForDomain, ser","types":["aws_opensearch_package_association"]}
{"phrase":"operation error QuickSight: DescribeIAMPolicyAssignm","types":["aws_quicksight_iam_policy_assignment"]}
{"phrase":"operation error SESv2: GetDedicatedIp, serialization fai","types":["aws_sesv2_dedicated_ip_assignment"]}
{"phrase":"parsing Amplify Domain Association ID: unexpected forma","types":["aws_amplify_domain_association"]}
{"phrase":"parsing ID: expected MANAGED_POLICY_ARN,PERMISSION_SET_AR","types":["aws_ssoadmin_managed_policy_attachment"]}
{"phrase":"parsing SSO Managed Policy Attachment ID: error parsing I","types":["aws_ssoadmin_managed_policy_attachment"]}
{"phrase":"Please follow 'api-id/integration-id/integration-respons","types":["aws_apigatewayv2_integration_response"]}
{"phrase":"Please follow 'configuration-set-name/event-destination","types":["aws_ses_event_destination"]}
{"phrase":"Please follow 'mesh-name/virtual-gateway-name/gateway-rou","types":["aws_appmesh_gateway_route"]}
{"phrase":"please make sure ID is in format QUERY_SUGGESTIONS_BLOCK_L","types":["aws_kendra_query_suggestions_block_list"]}
{"phrase":"Please make sure the ID is in the form account_id:region (i.e. 123456789012:u","types":["aws_config_aggregate_authorization"]}
{"phrase":"please make sure the ID is in the form BUCKET:NAME (i.e. my-buck","types":["aws_s3_bucket_analytics_configuration","aws_s3_bucket_inventory","aws_s3_bucket_metric"]}
{"phrase":"please make sure the ID is in the form CONFIGURATION_SET_NA","types":["aws_sesv2_configuration_set_event_destination"]}
{"phrase":"please make sure the ID is in the form TRACKERNAME|CONSUME","types":["aws_location_tracker_association"]}
{"phrase":"PRINCIPAL_ID,PRINCIPAL_TYPE,TARGET_ID,TARGET_TYPE,PERMIS","types":["aws_ssoadmin_account_assignment"]}
{"phrase":"reading Amazon Cognito Identity Pool Provider Principa","types":["aws_cognito_identity_pool_provider_principal_tag"]}
{"phrase":"reading Amazon Cognito IDP (Identity Provider) Identity P","types":["aws_cognito_identity_provider"]}
{"phrase":"reading Amazon Cognito IDP (Identity Provider) Resource S","types":["aws_cognito_resource_server"]}
{"phrase":"reading AppSync Function Cause: unexpected format for ID","types":["aws_appsync_function"]}
{"phrase":"reading AppSync Source API Association Cause: unexpecte","types":["aws_appsync_source_api_association"]}
{"phrase":"reading AutoScaling Group () tag (): invalid resource identif","types":["aws_autoscaling_group_tag"]}
{"phrase":"reading AWS Cognito Identity Pool Provider Principal Ta","types":["aws_cognito_identity_pool_provider_principal_tag"]}
{"phrase":"reading AWS Elemental MediaLive Multiplex Program (<null","types":["aws_medialive_multiplex_program"]}
{"phrase":"reading Glue Partition: expected ID in format catalog-id:d","types":["aws_glue_partition"]}
{"phrase":"reading GuardDuty Filter (): GuardDuty filter ID must be of t","types":["aws_guardduty_filter"]}
{"phrase":"Resource Import Invalid ID Unexpected format for import","types":["aws_datazone_form_type"]}
{"phrase":"RestoreTestingSelectionName:RestoreTestingPlanNam","types":["aws_backup_restore_testing_selection"]}
{"phrase":"SECURITYGROUPID_TYPE_PROTOCOL_FROMPORT_TOPORT_SOURCE[_S","types":["aws_security_group_rule"]}
{"phrase":"service-namespace>/<resource-id>/<scalable-dimension>/<polic","types":["aws_appautoscaling_policy"]}
{"phrase":"setting AWS Lex V2 Models Bot Locale (<null>): unexpected forma","types":["aws_lexv2models_bot_locale"]}
{"phrase":"should be in format <consumer-id>,<cluster-id> or <consumer-id>,<n","types":["aws_redshift_namespace_registration"]}
{"phrase":"should be in the format <rest-api-id>/<resource-id>/<http-method","types":["aws_api_gateway_integration","aws_api_gateway_integration_response","aws_api_gateway_method","aws_api_gateway_method_response"]}
{"phrase":"STACKSETNAME,ACCOUNTID,REGION or STACKSETNAME,ACCOUNT","types":["aws_cloudformation_stack_set_instance"]}
{"phrase":"TRANSIT-GATEWAY-POLICY-TABLE-ID_TRANSIT-GATEWAY-ATTACHM","types":["aws_ec2_transit_gateway_policy_table_association"]}
{"phrase":"TRANSIT-GATEWAY-ROUTE-TABLE-ID_TRANSIT-GATEWAY-ATTACHME","types":["aws_ec2_transit_gateway_route_table_association","aws_ec2_transit_gateway_route_table_propagation"]}
{"phrase":"Unexpected Import Identifier Expected import identifi","types":["aws_bedrock_guardrail","aws_bedrock_guardrail_version","aws_datazone_environment_profile","aws_lambda_runtime_management_config","aws_quicksight_role_membership","aws_servicecatalogappregistry_attribute_group_association","aws_vpc_security_group_vpc_association","aws_wafv2_web_acl_rule_group_association","aws_workspacesweb_browser_settings_association","aws_workspacesweb_data_protection_settings_association","aws_workspacesweb_ip_access_settings_association","aws_workspacesweb_network_settings_association","aws_workspacesweb_session_logger_association","aws_workspacesweb_trust_store_association","aws_workspacesweb_user_access_logging_settings_association","aws_workspacesweb_user_settings_association"]}
{"phrase":"VerifiedAccessInstanceID/VerifiedAccessTrustProvi","types":["aws_verifiedaccess_instance_trust_provider_attachment"]}
{"phrase":"with the retirement of EC2-Classic standard domain EC2 EIPs","types":["aws_eip","aws_eip_association"]}
{"phrase":"ZONEID_RECORDNAME_TYPE_SET-IDENTIFIER (e.g. Z4KAPRWWNC7JR_de","types":["aws_route53_record"]}
{"phrase":"group_policy id must be of the form <group name>:<policy name","types":["aws_iam_group_policy"]}
{"phrase":"please make sure ID is in format DIRECTORY_ID:DOMAIN_NAME","types":["aws_directory_service_conditional_forwarder"]}
{"phrase":"EVENTBUSNAME/RULENAME/TARGETID or RULENAME/TARGETID","types":["aws_cloudwatch_event_target"]}
{"phrase":"expected ID in format UserPoolID|Identifier, received","types":["aws_cognito_resource_server"]}
{"phrase":"Please follow 'mesh-name/virtual-router-name/route-name","types":["aws_appmesh_route"]}
{"phrase":"reading AppSync API Key Cause: unexpected format for ID","types":["aws_appsync_api_key"]}
{"phrase":"SERVICE-NAME:USER-NAME:SERVICE-SPECIFIC-CREDENTIAL-ID","types":["aws_iam_service_specific_credential"]}
{"phrase":"should be in the format <instance-arn>,<permission-set-arn","types":["aws_ssoadmin_customer_managed_policy_attachments_exclusive","aws_ssoadmin_managed_policy_attachments_exclusive"]}
{"phrase":"error decoding AppStream Fleet Stack Association ID","types":["aws_appstream_fleet_stack_association"]}
{"phrase":"expected ID in format ApiID-DataSourceName, received","types":["aws_appsync_datasource"]}
{"phrase":"LAYER_NAME,VERSION_NUMBER or LAYER_ARN,VERSION_NUMBER","types":["aws_lambda_layer_version_permission"]}
{"phrase":"please make sure ID is in format DATA_SOURCE_ID/INDEX_ID","types":["aws_kendra_data_source"]}
{"phrase":"please make sure ID is in format EXPERIENCE_ID/INDEX_ID","types":["aws_kendra_experience"]}
{"phrase":"role_policy id must be of the form <role name>:<policy name","types":["aws_iam_role_policy"]}
{"phrase":"user_policy id must be of the form <user name>:<policy name","types":["aws_iam_user_policy"]}
{"phrase":"EndpointID,TargetSubnetID,DestinationCIDRBlock","types":["aws_ec2_client_vpn_route"]}
{"phrase":"error decoding AppStream User Stack Association ID","types":["aws_appstream_user_stack_association"]}
{"phrase":"error reading RAM Principal Association, parsing ID","types":["aws_ram_principal_association"]}
{"phrase":"expected ID in format of TARGETID:POLICYID, received","types":["aws_organizations_policy_attachment"]}
{"phrase":"please make sure ID is in format THESAURUS_ID/INDEX_ID","types":["aws_kendra_thesaurus"]}
{"phrase":"please make sure ID is in format USER_POOL_ID,CLIENT_ID","types":["aws_cognito_user_pool_ui_customization"]}
{"phrase":"expected ID in format SecretID|VersionID, received","types":["aws_secretsmanager_secret_version"]}
{"phrase":"parsing Amplify Branch ID: unexpected format for ID","types":["aws_amplify_branch"]}
{"phrase":"service-namespace>/<resource-id>/<scalable-dimension","types":["aws_appautoscaling_target"]}
{"phrase":"should be in the format <organization-id>,<domain-name","types":["aws_workmail_domain"]}
{"phrase":"subnet ID/route table ID' or 'gateway ID/route table ID","types":["aws_route_table_association"]}
{"phrase":"unable to decode DynamoDB ContributorInsights ID","types":["aws_dynamodb_contributor_insights"]}
{"phrase":"unknown IAM Service Specific Credential ID format","types":["aws_iam_service_specific_credential"]}
{"phrase":"ApplicationID/EnvironmentID/DeploymentNumber","types":["aws_appconfig_deployment"]}
{"phrase":"a resource id in the form: identity-store-id/group-id","types":["aws_identitystore_group"]}
{"phrase":"expected ID in form of GatewayARN:DiskId, received","types":["aws_storagegateway_cache","aws_storagegateway_upload_buffer","aws_storagegateway_working_storage"]}
{"phrase":"Expected ID in the form of REST-API-ID/VERSION, given","types":["aws_api_gateway_documentation_version"]}
{"phrase":"expected Security Hub Custom action ARN, received","types":["aws_securityhub_action_target"]}
{"phrase":"invalid load balancer certificate attachment id","types":["aws_lightsail_lb_certificate_attachment"]}
{"phrase":"mesh-name/virtual-gateway-name/gateway-route-name","types":["aws_appmesh_gateway_route"]}
{"phrase":"Please use '<NetworkInterfaceId>_<SecurityGroupID","types":["aws_network_interface_sg_attachment"]}
{"phrase":"reading Amazon Lightsail Bucket Resource Access","types":["aws_lightsail_bucket_resource_access"]}
{"phrase":"reading RAM Resource Share Resource Association","types":["aws_ram_resource_association"]}
{"phrase":"r_policy id must be of the form <user name>:<policy name","types":["aws_iam_user_policy"]}
{"phrase":"should be in the format <outpost-id>/<capacity-task-id","types":["aws_outposts_capacity_task"]}
{"phrase":"TARGET_GROUP_ARN,TARGET_ID[,PORT][,AVAILABILITY_ZONE","types":["aws_alb_target_group_attachment","aws_lb_target_group_attachment"]}
{"phrase":"a resource id in the form: identity-store-id/user-id","types":["aws_identitystore_user"]}
{"phrase":"CloudWatch Contributor Managed Insight Rule ID","types":["aws_cloudwatch_contributor_managed_insight_rule"]}
{"phrase":"DomainIdentifier,Id,OwningProjectIdentifier","types":["aws_datazone_glossary_term"]}
{"phrase":"Error parsing lambda layer ID: arn: invalid prefix","types":["aws_lambda_layer_version"]}
{"phrase":"expected ID in format ApiID-FunctionID, received","types":["aws_appsync_function"]}
{"phrase":"configuration-set-name/event-destination-name","types":["aws_ses_event_destination","aws_sesv2_configuration_set_event_destination"]}
{"phrase":"error reading Prometheus Rule Group Namespace","types":["aws_prometheus_rule_group_namespace"]}
{"phrase":"importing AWS Lake Formation LF Tag Expression","types":["aws_lakeformation_lf_tag_expression"]}
{"phrase":"setting AWS SSO Admin Application Access Scope","types":["aws_ssoadmin_application_access_scope"]}
{"phrase":"should be in the format <bucket>/<key> or s3://<bucket>/<key","types":["aws_s3_bucket_object","aws_s3_object"]}
{"phrase":"should be in the format <organization-id>,<group-id","types":["aws_workmail_group"]}
{"phrase":"api-id/integration-id/integration-response-id","types":["aws_apigatewayv2_integration_response"]}
{"phrase":"asg-name,traffic-source-type,traffic-source-id","types":["aws_autoscaling_traffic_source_attachment"]}
{"phrase":"auto-scaling-group-name/scheduled-action-name","types":["aws_autoscaling_schedule"]}
{"phrase":"catalog-id:database-name:table-name:index-name","types":["aws_glue_partition_index"]}
{"phrase":"expected ID in format CATALOG-ID:NAME, provided","types":["aws_glue_connection"]}
{"phrase":"firewall_rule_group_id:firewall_domain_list_id","types":["aws_route53_resolver_firewall_rule"]}
{"phrase":"Please follow 'api-id/route-id/route-response-id","types":["aws_apigatewayv2_route_response"]}
{"phrase":"reading AWS Lightsail Bucket Resource Access","types":["aws_lightsail_bucket_resource_access"]}
{"phrase":"reading RAM Principal Association, parsing ID","types":["aws_ram_principal_association"]}
{"phrase":"reading Route53 VPC Association Authorization","types":["aws_route53_vpc_association_authorization"]}
{"phrase":"REST-API-ID/RESOURCE-ID/HTTP-METHOD/STATUS-CODE","types":["aws_api_gateway_integration_response","aws_api_gateway_method_response"]}
{"phrase":"setting AWS SSO Admin Application Assignment","types":["aws_ssoadmin_application_assignment"]}
{"phrase":"should be in the format <organization-id>,<user-id","types":["aws_workmail_user"]}
{"phrase":"should be in the format <security-group-id>,<vpc-id","types":["aws_vpc_security_group_vpc_association"]}
{"phrase":"APPROVAL_RULE_TEMPLATE_NAME,REPOSITORY_NAME","types":["aws_codecommit_approval_rule_template_association"]}
{"phrase":"AWS_ACCOUNT_ID,FOLDER_ID,MEMBER_TYPE,MEMBER_ID","types":["aws_quicksight_folder_membership"]}
{"phrase":"AWS_ACCOUNT_ID/NAMESPACE/GROUP_NAME/USER_NAME","types":["aws_quicksight_group_membership"]}
{"phrase":"lifecycle-policy-name/lifecycle-policy-type","types":["aws_opensearchserverless_lifecycle_policy"]}
{"phrase":"parsing resource ID unexpected format for ID","types":["aws_appfabric_app_authorization","aws_appfabric_ingestion","aws_appfabric_ingestion_destination","aws_appsync_source_api_association","aws_auditmanager_assessment_delegation","aws_bedrockagent_agent_action_group","aws_bedrockagent_agent_alias","aws_bedrockagent_agent_collaborator","aws_bedrockagent_agent_knowledge_base_association","aws_bedrockagent_data_source","aws_cloudfrontkeyvaluestore_key","aws_cognito_managed_login_branding","aws_computeoptimizer_recommendation_preferences","aws_connect_phone_number_contact_flow_association","aws_ebs_fast_snapshot_restore","aws_ec2_transit_gateway_metering_policy_entry","aws_eks_capability","aws_grafana_workspace_service_account","aws_lexv2models_bot_locale","aws_lexv2models_bot_version","aws_m2_deployment","aws_msk_single_scram_secret_association","aws_nat_gateway_eip_association","aws_networkmanager_attachment_routing_policy_label","aws_networkmonitor_probe","aws_notifications_channel_association","aws_notifications_managed_notification_account_contact_association","aws_notifications_managed_notification_additional_channel_association","aws_notifications_organizational_unit_association","aws_opensearch_authorize_vpc_endpoint_access","aws_quicksight_custom_permissions","aws_quicksight_role_custom_permission","aws_quicksight_role_membership","aws_quicksight_user_custom_permission","aws_redshift_data_share_authorization","aws_redshift_data_share_consumer_association","aws_redshiftserverless_custom_domain_association","aws_route53_cidr_location","aws_route53domains_delegation_signer_record","aws_s3control_access_grant","aws_s3control_access_grants_location","aws_securitylake_subscriber_notification","aws_servicequotas_template","aws_transfer_host_key","aws_vpc_route_server_propagation","aws_vpc_route_server_vpc_association","aws_wafv2_api_key"]}
{"phrase":"Please follow 'mesh-name/virtual-gateway-name","types":["aws_appmesh_virtual_gateway"]}
{"phrase":"Please follow 'mesh-name/virtual-service-name","types":["aws_appmesh_virtual_service"]}
{"phrase":"please make sure ID is in format FAQ_ID/INDEX_ID","types":["aws_kendra_faq"]}
{"phrase":"setting AWS Lake Formation Data Cells Filter","types":["aws_lakeformation_data_cells_filter"]}
{"phrase":"should be in the format <key-value-store-arn>,<key","types":["aws_cloudfrontkeyvaluestore_key"]}
{"phrase":"should be in the format <rest-api-id>/<resource-id","types":["aws_api_gateway_resource"]}
{"phrase":"TRANSIT-GATEWAY-ROUTE-TABLE-ID_PREFIX-LIST-ID","types":["aws_ec2_transit_gateway_prefix_list_reference"]}
{"phrase":"acceptLanguage,principalARN,portfolioID","types":["aws_servicecatalog_principal_portfolio_association"]}
{"phrase":"auto-scaling-group-name/lifecycle-hook-name","types":["aws_autoscaling_lifecycle_hook"]}
{"phrase":"error describing Neptune Cluster Endpoint","types":["aws_neptune_cluster_endpoint"]}
{"phrase":"importing AWS Glue Catalog Table Optimizer","types":["aws_glue_catalog_table_optimizer"]}
{"phrase":"Please follow 'log-group-name:log-stream-name","types":["aws_cloudwatch_log_stream"]}
{"phrase":"Please follow 'mesh-name/virtual-router-name","types":["aws_appmesh_virtual_router"]}
{"phrase":"Please follow 'vpc-endpoint-id/route-table-id","types":["aws_vpc_endpoint_route_table_association"]}
{"phrase":"reading Amazon Lightsail Bucket Access Key","types":["aws_lightsail_bucket_access_key"]}
{"phrase":"reading API Gateway Documentation Version","types":["aws_api_gateway_documentation_version"]}
{"phrase":"reading GuardDuty Publishing Destination","types":["aws_guardduty_publishing_destination"]}
{"phrase":"reading Security Hub Product Subscription","types":["aws_securityhub_product_subscription"]}
{"phrase":"should be in format <bucket>/<key> or s3://<bucket>/<key","types":["aws_s3_bucket_object","aws_s3_object"]}
{"phrase":"should be in the format <table-name>,<index-name","types":["aws_dynamodb_global_secondary_index"]}
{"phrase":"TRANSIT-GATEWAY-ROUTE-TABLE-ID_DESTINATION","types":["aws_ec2_transit_gateway_route"]}
{"phrase":"NETWORK_ACL_ID:RULE_NUMBER:PROTOCOL:EGRESS","types":["aws_network_acl_rule"]}
{"phrase":"Parsing Import ID unexpected format for ID","types":["aws_cloudfrontkeyvaluestore_key"]}
{"phrase":"parsing lambda layer ID: arn: invalid prefix","types":["aws_lambda_layer_version"]}
{"phrase":"reading Organizations Policy Attachment","types":["aws_organizations_policy_attachment"]}
{"phrase":"reading Redshift Endpoint Authorization","types":["aws_redshift_endpoint_authorization"]}
{"phrase":"security-policy-name/security-policy-type","types":["aws_opensearchserverless_access_policy","aws_opensearchserverless_security_policy"]}
{"phrase":"should be in the format <web-acl-arn>,<rule-name","types":["aws_wafv2_web_acl_rule"]}
{"phrase":"studio-id:identity-type:identity-id-or-name","types":["aws_emr_studio_session_mapping"]}
{"phrase":"unknown IAM Signing Certificate ID format","types":["aws_iam_signing_certificate"]}
{"phrase":"AWS_ACCOUNT_ID,NAMESPACE,ASSIGNMENT_NAME","types":["aws_quicksight_iam_policy_assignment"]}
{"phrase":"ClusterIdentifier>/<ScheduleIdentifier","types":["aws_redshift_snapshot_schedule_association"]}
{"phrase":"ConfigurationProfileID:ApplicationID","types":["aws_appconfig_configuration_profile"]}
{"phrase":"error reading EMR Studio Session Mapping","types":["aws_emr_studio_session_mapping"]}
{"phrase":"instanceID:associationID:resourceType","types":["aws_connect_instance_storage_config"]}
{"phrase":"LOCAL-GATEWAY-ROUTE-TABLE-ID_DESTINATION","types":["aws_ec2_local_gateway_route"]}
{"phrase":"Please follow 'mesh-name/virtual-node-name","types":["aws_appmesh_virtual_node"]}
{"phrase":"reading Prometheus Rule Group Namespace","types":["aws_prometheus_rule_group_namespace"]}
{"phrase":"reading SES Identity Notification Topic","types":["aws_ses_identity_notification_topic"]}
{"phrase":"reading Storage Gateway Working Storage","types":["aws_storagegateway_working_storage"]}
{"phrase":"setting AWS Verified Permissions Policy","types":["aws_verifiedpermissions_policy"]}
{"phrase":"TRAFFIC-POLICY-ID/TRAFFIC-POLICY-VERSION","types":["aws_route53_traffic_policy"]}
{"phrase":"UserName/AuthenticationType/StackName","types":["aws_appstream_user_stack_association"]}
{"phrase":"acceptLanguage:portfolioID:productID","types":["aws_servicecatalog_product_portfolio_association"]}
{"phrase":"ENDPOINT-ARN,SECURITY-GROUP-ID,SUBNET-ID","types":["aws_s3outposts_endpoint"]}
{"phrase":"mesh-name/virtual-router-name/route-name","types":["aws_appmesh_route"]}
{"phrase":"Please follow 'api-mapping-id/domain-name","types":["aws_apigatewayv2_api_mapping"]}
{"phrase":"reading API Gateway Documentation Part","types":["aws_api_gateway_documentation_part"]}
{"phrase":"reading AWS Lightsail Bucket Access Key","types":["aws_lightsail_bucket_access_key"]}
{"phrase":"reading Secrets Manager Secret Version","types":["aws_secretsmanager_secret_version"]}
{"phrase":"ResourceARN,LicenseConfigurationARN","types":["aws_licensemanager_association"]}
{"phrase":"user_identifier,domain_identifier,type","types":["aws_datazone_user_profile"]}
{"phrase":"account-ids (':' separated)>-<types (':' separated","types":["aws_inspector2_enabler"]}
{"phrase":"CATALOG-ID:DATABASE-NAME:FUNCTION-NAME","types":["aws_glue_user_defined_function"]}
{"phrase":"Detector ID>:<Publishing Destination ID","types":["aws_guardduty_publishing_destination"]}
{"phrase":"firewall_rule_group_id:rule_identifier","types":["aws_route53_resolver_firewall_rule"]}
{"phrase":"GLOBAL-NETWORK-ID,CUSTOMER-GATEWAY-ARN","types":["aws_networkmanager_customer_gateway_association"]}
{"phrase":"OWNER_DIRECTORY_ID/SHARED_DIRECTORY_ID","types":["aws_directory_service_shared_directory"]}
{"phrase":"Parsing Resource ID arn: invalid prefix","types":["aws_apigatewayv2_routing_rule","aws_dynamodb_resource_policy","aws_kinesis_resource_policy","aws_resourceexplorer2_view","aws_shield_application_layer_automatic_response"]}
{"phrase":"Please follow 'vpc-endpoint-id/subnet-id","types":["aws_vpc_endpoint_subnet_association"]}
{"phrase":"reading Storage Gateway Upload Buffer","types":["aws_storagegateway_upload_buffer"]}
{"phrase":"TargetIdentifier,ControlIdentifier","types":["aws_controltower_control"]}
{"phrase":"VPCEndpointServiceID_VPCEndpointID","types":["aws_vpc_endpoint_connection_accepter"]}
{"phrase":"ZONEID:VPCID or ZONEID:VPCID:VPCREGION","types":["aws_route53_zone_association"]}
{"phrase":"and received error: arn: invalid prefix","types":["aws_sns_platform_application"]}
{"phrase":"AWS_ACCOUNT_ID,DATA_SET_ID,INGESTION_ID","types":["aws_quicksight_ingestion"]}
{"phrase":"cluster-name#principal-arn#policy-arn","types":["aws_eks_access_policy_association"]}
{"phrase":"db_proxy_name/target_group_name/type/id","types":["aws_db_proxy_target"]}
{"phrase":"describing Neptune Cluster Endpoint","types":["aws_neptune_cluster_endpoint"]}
{"phrase":"directory-id/remote-directory-domain","types":["aws_directory_service_trust"]}
{"phrase":"GLOBAL-NETWORK-ID,TRANSIT-GATEWAY-ARN","types":["aws_networkmanager_transit_gateway_registration"]}
{"phrase":"identity-store-id/group-membership-id","types":["aws_identitystore_group_membership"]}
{"phrase":"invalid load balancer certificate id","types":["aws_lightsail_lb_certificate"]}
{"phrase":"reading API Gateway Base Path Mapping","types":["aws_api_gateway_base_path_mapping"]}
{"phrase":"reading AWS FinSpace Kx Scaling Group","types":["aws_finspace_kx_scaling_group"]}
{"phrase":"AWS_ACCOUNT_ID,DATA_SET_ID,SCHEDULE_ID","types":["aws_quicksight_refresh_schedule"]}
{"phrase":"AWS_ACCOUNT_ID,TEMPLATE_ID,ALIAS_NAME","types":["aws_quicksight_template_alias"]}
{"phrase":"expecting 'cluster-name/service-name","types":["aws_ecs_service"]}
{"phrase":"importing Pod Identity Association","types":["aws_eks_pod_identity_association"]}
{"phrase":"IntentID:BotID:BotVersion:LocaleID","types":["aws_lexv2models_intent"]}
{"phrase":"invalid load balancer attachment id","types":["aws_lightsail_lb_attachment"]}
{"phrase":"reading Security Hub Action Targets","types":["aws_securityhub_action_target"]}
{"phrase":"auto-scaling-group-name/policy-name","types":["aws_autoscaling_policy"]}
{"phrase":"AWS_ACCOUNT_ID/NAMESPACE/GROUP_NAME","types":["aws_quicksight_group"]}
{"phrase":"catalog-id:database-name:table-name","types":["aws_glue_catalog_table"]}
{"phrase":"DBPROXYNAME/DBPROXYENDPOINTNAME","types":["aws_db_proxy_endpoint"]}
{"phrase":"DOMAIN-ID/ENVIRONMENT-BLUEPRINT-ID","types":["aws_datazone_environment_blueprint_configuration"]}
{"phrase":"DXGATEWAYID/ASSOCIATEDGATEWAYID","types":["aws_dx_gateway_association"]}
{"phrase":"error decoding ID AWS Organization","types":["aws_organizations_delegated_administrator"]}
{"phrase":"error decoding ID Detective Member","types":["aws_detective_member"]}
{"phrase":"instanceID:userHierarchyGroupID","types":["aws_connect_user_hierarchy_group"]}
{"phrase":"Please follow 'api-id/integration-id","types":["aws_apigatewayv2_integration"]}
{"phrase":"Please follow 'user-pool-id/client-id","types":["aws_cognito_user_pool_client"]}
{"phrase":"reading EMR Studio Session Mapping","types":["aws_emr_studio_session_mapping"]}
{"phrase":"reading GuardDuty Threat Intel Set","types":["aws_guardduty_threatintelset"]}
{"phrase":"reading SageMaker AI Image Version","types":["aws_sagemaker_image_version"]}
{"phrase":"setting AWS Lex V2 Models Bot Version","types":["aws_lexv2models_bot_version"]}
{"phrase":"account_id,experiment_template_id","types":["aws_fis_target_account_configuration"]}
{"phrase":"a CloudWatch query definition ARN","types":["aws_cloudwatch_query_definition"]}
{"phrase":"cluster-name:fargate-profile-name","types":["aws_eks_fargate_profile"]}
{"phrase":"GLOBAL-NETWORK-ID,CONNECT-PEER-ARN","types":["aws_networkmanager_transit_gateway_connect_peer_association"]}
{"phrase":"GLOBAL-NETWORK-ID,LINK-ID,DEVICE-ID","types":["aws_networkmanager_link_association"]}
{"phrase":"instanceID:contactFlowModuleID","types":["aws_connect_contact_flow_module"]}
{"phrase":"Please follow 'api-id/authorizer-id","types":["aws_apigatewayv2_authorizer"]}
{"phrase":"Please follow 'api-id/deployment-id","types":["aws_apigatewayv2_deployment"]}
{"phrase":"Please follow 'asg-name/action-name","types":["aws_autoscaling_schedule"]}
{"phrase":"POLICY_STORE_ID:IDENTITY-SOURCE-ID","types":["aws_verifiedpermissions_identity_source"]}
{"phrase":"POLICY-STORE-ID:POLICY-TEMPLATE-ID","types":["aws_verifiedpermissions_policy_template"]}
{"phrase":"REST-API-ID/RESOURCE-ID/HTTP-METHOD","types":["aws_api_gateway_integration","aws_api_gateway_method"]}
{"phrase":"schedule-group-name/schedule-name","types":["aws_scheduler_schedule"]}
{"phrase":"account_id:authorized_aws_region","types":["aws_config_aggregate_authorization"]}
{"phrase":"CIDRCOLLECTIONID,LOCATIONNAME","types":["aws_route53_cidr_location"]}
{"phrase":"DataSyncLocationArn#FsxSVMArn","types":["aws_datasync_location_fsx_ontap_file_system"]}
{"phrase":"Detector ID>:<Member AWS Account ID","types":["aws_guardduty_member"]}
{"phrase":"DEVICE_NAME:VOLUME_ID:INSTANCE_ID","types":["aws_volume_attachment"]}
{"phrase":"error decoding AppStream User ID","types":["aws_appstream_user"]}
{"phrase":"instanceID:hoursOfOperationID","types":["aws_connect_hours_of_operation"]}
{"phrase":"reading AWS FinSpace Kx Database","types":["aws_finspace_kx_database"]}
{"phrase":"reading AWS FinSpace Kx Dataview","types":["aws_finspace_kx_dataview"]}
{"phrase":"REST-API-ID/STAGE-NAME/METHOD-PATH","types":["aws_api_gateway_method_settings"]}
{"phrase":"setting AWS Lex V2 Models Slot Type","types":["aws_lexv2models_slot_type"]}
{"phrase":"setting Service Quotas Template","types":["aws_servicequotas_template"]}
{"phrase":"vpc-endpoint-id/security-group-id","types":["aws_vpc_endpoint_security_group_association"]}
{"phrase":"AccountID:ActionID:BudgetName","types":["aws_budgets_budget_action"]}
{"phrase":"api-id/route-id/route-response-id","types":["aws_apigatewayv2_route_response"]}
{"phrase":"application-name/snapshot-name","types":["aws_kinesisanalyticsv2_application_snapshot"]}
{"phrase":"AWS_ACCOUNT_ID,VPC_CONNECTION_ID","types":["aws_quicksight_vpc_connection"]}
{"phrase":"bucket-name:configuration-name","types":["aws_s3_bucket_intelligent_tiering_configuration"]}
{"phrase":"featureName:projectNameOrARN","types":["aws_evidently_feature"]}
{"phrase":"instanceID:securityProfileID","types":["aws_connect_security_profile"]}
{"phrase":"PERMISSION_SET_ARN,INSTANCE_ARN","types":["aws_ssoadmin_permission_set","aws_ssoadmin_permission_set_inline_policy","aws_ssoadmin_permissions_boundary_attachment"]}
{"phrase":"reading AWS FinSpace Kx Cluster","types":["aws_finspace_kx_cluster"]}
{"phrase":"REST-API-ID/REQUEST-VALIDATOR-ID","types":["aws_api_gateway_request_validator"]}
{"phrase":"rName:SSHPublicKeyId:Encoding","types":["aws_iam_user_ssh_key"]}
{"phrase":"STACKSETNAME,ACCOUNDID,REGION","types":["aws_cloudformation_stack_set_instance"]}
{"phrase":"STACKSETNAME,ACCOUNTID,REGION","types":["aws_cloudformation_stack_set_instance"]}
{"phrase":"table_name/index_name/account_id","types":["aws_dynamodb_contributor_insights"]}
{"phrase":"CLUSTER-ID:CLUSTER-ENDPOINT-ID","types":["aws_neptune_cluster_endpoint"]}
{"phrase":"Detector ID>:<ThreatIntelSet ID","types":["aws_guardduty_threatintelset"]}
{"phrase":"EnvironmentID:ApplicationID","types":["aws_appconfig_environment"]}
{"phrase":"instanceID:routingProfileID","types":["aws_connect_routing_profile"]}
{"phrase":"launchName:projectNameOrARN","types":["aws_evidently_launch"]}
{"phrase":"mesh-name/virtual-gateway-name","types":["aws_appmesh_virtual_gateway"]}
{"phrase":"mesh-name/virtual-service-name","types":["aws_appmesh_virtual_service"]}
{"phrase":"Please follow 'api-id/stage-name","types":["aws_apigatewayv2_stage"]}
{"phrase":"portfolioID:type:principalID","types":["aws_servicecatalog_portfolio_share"]}
{"phrase":"PROTECTIONID+HEALTHCHECKARN","types":["aws_shield_protection_health_check_association"]}
{"phrase":"reading AWS FinSpace Kx Volume","types":["aws_finspace_kx_volume"]}
{"phrase":"reading Storage Gateway Cache","types":["aws_storagegateway_cache"]}
{"phrase":"UserName/AuthenticationType","types":["aws_appstream_user"]}
{"phrase":"WORKGROUP-NAME/STATEMENT-NAME","types":["aws_athena_prepared_statement"]}
{"phrase":"ACCOUNTID/SERVICEPRINCIPAL","types":["aws_organizations_delegated_administrator"]}
{"phrase":"cluster-name,capability-name","types":["aws_eks_capability"]}
{"phrase":"DataSyncLocationArn#FsxArn","types":["aws_datasync_location_fsx_lustre_file_system","aws_datasync_location_fsx_openzfs_file_system","aws_datasync_location_fsx_windows_file_system"]}
{"phrase":"DEVICE-FLEET-NAME:DEVICE-NAME","types":["aws_sagemaker_device"]}
{"phrase":"GatewayIdentifier,TargetId","types":["aws_bedrockagentcore_gateway_target"]}
{"phrase":"invalid resource identifier","types":["aws_autoscaling_group_tag","aws_dynamodb_tag","aws_ec2_tag","aws_ecs_tag","aws_organizations_tag","aws_secretsmanager_tag","aws_transfer_tag"]}
{"phrase":"LISTENER_ARN_CERTIFICATE_ARN","types":["aws_alb_listener_certificate","aws_lb_listener_certificate"]}
{"phrase":"log-group-name:log-stream-name","types":["aws_cloudwatch_log_stream"]}
{"phrase":"mesh-name/virtual-router-name","types":["aws_appmesh_virtual_router"]}
{"phrase":"reading Glue Partition Index","types":["aws_glue_partition_index"]}
{"phrase":"reading Lake Formation LF-Tag","types":["aws_lakeformation_lf_tag"]}
{"phrase":"SERVICE-ID/LISTENER-ID/RULE-ID","types":["aws_vpclattice_listener_rule"]}
{"phrase":"USAGE-PLAN-ID/USAGE-PLAN-KEY-ID","types":["aws_api_gateway_usage_plan_key"]}
{"phrase":"vpc-endpoint-id/route-table-id","types":["aws_vpc_endpoint_route_table_association"]}
{"phrase":"account-id:access-point-name","types":["aws_s3_access_point","aws_s3control_multi_region_access_point","aws_s3control_multi_region_access_point_policy","aws_s3control_object_lambda_access_point","aws_s3control_object_lambda_access_point_policy"]}
{"phrase":"asg-name>/<lifecycle-hook-name","types":["aws_autoscaling_lifecycle_hook"]}
{"phrase":"AWS_ACCOUNT_ID/DATA_SOURCE_ID","types":["aws_quicksight_data_source"]}
{"phrase":"cluster-name,association-id","types":["aws_eks_pod_identity_association"]}
{"phrase":"cluster-name:node-group-name","types":["aws_eks_node_group"]}
{"phrase":"IDENTITY|NOTIFICATION_TYPE","types":["aws_ses_identity_notification_topic"]}
{"phrase":"instanceID:quickConnectID","types":["aws_connect_quick_connect"]}
{"phrase":"Please follow 'api-id/model-id","types":["aws_apigatewayv2_model"]}
{"phrase":"Please follow 'api-id/route-id","types":["aws_apigatewayv2_route"]}
{"phrase":"reading AWS FinSpace Kx User","types":["aws_finspace_kx_user"]}
{"phrase":"reading SES Identity Policy","types":["aws_ses_identity_policy"]}
{"phrase":"SERVERID/USERNAME/SSHKEYID","types":["aws_transfer_ssh_key"]}
{"phrase":"setting AWS Lex V2 Models Slot","types":["aws_lexv2models_slot"]}
{"phrase":"table-name:main-table-region","types":["aws_dynamodb_table_replica"]}
{"phrase":"AWS_ACCOUNT_ID,DASHBOARD_ID","types":["aws_quicksight_dashboard"]}
{"phrase":"category/provider/version","types":["aws_codepipeline_custom_action_type"]}
{"phrase":"cluster-name:principal-arn","types":["aws_eks_access_entry"]}
{"phrase":"DOMAIN-ID/USER-PROFILE-NAME","types":["aws_sagemaker_user_profile"]}
{"phrase":"EMAIL_IDENTITY|POLICY_NAME","types":["aws_sesv2_email_identity_policy"]}
{"phrase":"EndpointID,AssociationID","types":["aws_ec2_client_vpn_network_association"]}
{"phrase":"instanceID:contactFlowID","types":["aws_connect_contact_flow"]}
{"phrase":"invalid Disk Attachment id","types":["aws_lightsail_disk_attachment"]}
{"phrase":"mesh-name/virtual-node-name","types":["aws_appmesh_virtual_node"]}
{"phrase":"reading Cognito Group User","types":["aws_cognito_user_in_group"]}
{"phrase":"reading Glue Catalog Table","types":["aws_glue_catalog_table"]}
{"phrase":"resource-arn,template-name","types":["aws_cloudwatch_contributor_managed_insight_rule"]}
{"phrase":"ROUTETABLEID_DESTINATION","types":["aws_route"]}
{"phrase":"TASK_SET_ID,SERVICE,CLUSTER","types":["aws_ecs_task_set"]}
{"phrase":"thing-group-name/thing-name","types":["aws_iot_thing_group_membership"]}
{"phrase":"API-ID-TYPE-NAME-FIELD-NAME","types":["aws_appsync_resolver"]}
{"phrase":"api-mapping-id/domain-name","types":["aws_apigatewayv2_api_mapping"]}
{"phrase":"AWS_ACCOUNT_ID,ANALYSIS_ID","types":["aws_quicksight_analysis"]}
{"phrase":"AWS_ACCOUNT_ID,TEMPLATE_ID","types":["aws_quicksight_template"]}
{"phrase":"creating GuardDuty IPSet","types":["aws_guardduty_ipset"]}
{"phrase":"identity-store-id/group-id","types":["aws_identitystore_group","aws_identitystore_user"]}
{"phrase":"instanceID:vocabularyID","types":["aws_connect_vocabulary"]}
{"phrase":"INTERNET-GATEWAY-ID:VPC-ID","types":["aws_internet_gateway_attachment"]}
{"phrase":"LBNAME:LBPORT:POLICYNAME","types":["aws_app_cookie_stickiness_policy"]}
{"phrase":"log-group-name:filter-name","types":["aws_cloudwatch_log_metric_filter","aws_cloudwatch_log_subscription_filter"]}
{"phrase":"PROFILE_NAME/STATEMENT_ID","types":["aws_signer_signing_profile_permission"]}
{"phrase":"reading AppSync Function","types":["aws_appsync_function"]}
{"phrase":"reading AppSync Resolver","types":["aws_appsync_resolver"]}
{"phrase":"reading GuardDuty Member","types":["aws_guardduty_member"]}
{"phrase":"reading Redshift Partner","types":["aws_redshift_partner"]}
{"phrase":"SCHEMA_NAME/REGISTRY_NAME","types":["aws_schemas_schema"]}
{"phrase":"UserPoolID:ProviderName","types":["aws_cognito_identity_provider"]}
{"phrase":"WINDOW_ID/WINDOW_TARGET_ID","types":["aws_ssm_maintenance_window_target"]}
{"phrase":"as ARN: arn: invalid prefix","types":["aws_acm_certificate","aws_acmpca_certificate","aws_acmpca_certificate_authority","aws_acmpca_certificate_authority_certificate","aws_acmpca_policy","aws_alb","aws_alb_listener","aws_alb_listener_rule","aws_alb_target_group","aws_apprunner_auto_scaling_configuration_version","aws_apprunner_observability_configuration","aws_apprunner_service","aws_apprunner_vpc_connector","aws_apprunner_vpc_ingress_connection","aws_batch_job_definition","aws_ce_anomaly_monitor","aws_ce_anomaly_subscription","aws_ce_cost_category","aws_chimesdkmediapipelines_media_insights_pipeline_configuration","aws_cloudfront_realtime_log_config","aws_cloudtrail","aws_cloudtrail_event_data_store","aws_codeartifact_domain","aws_codeartifact_domain_permissions_policy","aws_codeartifact_repository","aws_codeartifact_repository_permissions_policy","aws_codebuild_fleet","aws_codebuild_project","aws_codebuild_report_group","aws_codebuild_resource_policy","aws_codebuild_source_credential","aws_codegurureviewer_repository_association","aws_codepipeline_webhook","aws_codestarconnections_connection","aws_codestarconnections_host","aws_codestarnotifications_notification_rule","aws_comprehend_document_classifier","aws_comprehend_entity_recognizer","aws_datasync_agent","aws_datasync_location_azure_blob","aws_datasync_location_efs","aws_datasync_location_hdfs","aws_datasync_location_nfs","aws_datasync_location_object_storage","aws_datasync_location_s3","aws_datasync_location_smb","aws_datasync_task","aws_devicefarm_device_pool","aws_devicefarm_instance_profile","aws_devicefarm_network_profile","aws_devicefarm_project","aws_devicefarm_test_grid_project","aws_devicefarm_upload","aws_dms_replication_config","aws_dynamodb_table_export","aws_ecs_capacity_provider","aws_globalaccelerator_accelerator","aws_globalaccelerator_custom_routing_accelerator","aws_globalaccelerator_custom_routing_endpoint_group","aws_globalaccelerator_custom_routing_listener","aws_globalaccelerator_endpoint_group","aws_globalaccelerator_listener","aws_glue_registry","aws_glue_schema","aws_iam_openid_connect_provider","aws_iam_policy","aws_iam_saml_provider","aws_iam_service_linked_role","aws_imagebuilder_container_recipe","aws_imagebuilder_distribution_configuration","aws_imagebuilder_image","aws_imagebuilder_image_pipeline","aws_imagebuilder_image_recipe","aws_imagebuilder_infrastructure_configuration","aws_imagebuilder_workflow","aws_inspector_assessment_target","aws_inspector_assessment_template","aws_inspector_resource_group","aws_ivs_channel","aws_ivs_playback_key_pair","aws_ivs_recording_configuration","aws_ivschat_logging_configuration","aws_ivschat_room","aws_lb","aws_lb_listener","aws_lb_listener_rule","aws_lb_target_group","aws_lb_trust_store","aws_msk_cluster","aws_msk_serverless_cluster","aws_prometheus_rule_group_namespace","aws_s3control_bucket","aws_secretsmanager_secret","aws_secretsmanager_secret_policy","aws_secretsmanager_secret_rotation","aws_securityhub_action_target","aws_securityhub_finding_aggregator","aws_securityhub_insight","aws_securityhub_standards_control","aws_securityhub_standards_subscription","aws_sfn_activity","aws_sfn_alias","aws_sfn_state_machine","aws_sns_topic","aws_sns_topic_data_protection_policy","aws_sns_topic_policy","aws_sns_topic_subscription","aws_ssmcontacts_contact","aws_ssmcontacts_contact_channel","aws_xray_group"]}
{"phrase":"AWS_ACCOUNT_ID,DATA_SET_ID","types":["aws_quicksight_data_set"]}
{"phrase":"AWS_ACCOUNT_ID,NAMESPACE","types":["aws_quicksight_namespace"]}
{"phrase":"catalog-id:database-name","types":["aws_glue_catalog_database"]}
{"phrase":"CERTIFICATE-ID:USER-NAME","types":["aws_iam_signing_certificate"]}
{"phrase":"cluster-name:config-name","types":["aws_eks_identity_provider_config"]}
{"phrase":"DIRECTORY_ID:DOMAIN_NAME","types":["aws_directory_service_conditional_forwarder"]}
{"phrase":"DIRECTORY_ID,REGION_NAME","types":["aws_directory_service_region"]}
{"phrase":"Error: arn: invalid prefix","types":["aws_api_gateway_domain_name_access_association","aws_appfabric_app_bundle","aws_arcregionswitch_plan","aws_arczonalshift_zonal_autoshift_configuration","aws_batch_job_queue","aws_bcmdataexports_export","aws_bedrock_custom_model","aws_bedrock_provisioned_model_throughput","aws_cloudwatch_log_transformer","aws_codeconnections_connection","aws_codeconnections_host","aws_docdbelastic_cluster","aws_dynamodb_resource_policy","aws_globalaccelerator_cross_account_attachment","aws_imagebuilder_lifecycle_policy","aws_inspector2_filter","aws_invoicing_invoice_unit","aws_kinesis_resource_policy","aws_networkfirewall_tls_inspection_configuration","aws_observabilityadmin_telemetry_pipeline","aws_paymentcryptography_key","aws_ram_permission","aws_ram_resource_share_associations_exclusive","aws_rds_integration","aws_redshift_integration","aws_resourceexplorer2_index","aws_resourceexplorer2_view","aws_s3tables_table_bucket","aws_s3tables_table_bucket_policy","aws_s3tables_table_bucket_replication","aws_s3tables_table_replication","aws_s3vectors_index","aws_s3vectors_vector_bucket","aws_s3vectors_vector_bucket_policy","aws_sagemaker_mlflow_app","aws_securityhub_account_v2","aws_securityhub_aggregator_v2","aws_securityhub_automation_rule","aws_securityhub_automation_rule_v2","aws_securitylake_data_lake","aws_shield_application_layer_automatic_response","aws_ssmcontacts_rotation","aws_ssoadmin_application","aws_ssoadmin_application_assignment_configuration","aws_ssoadmin_trusted_token_issuer"]}
{"phrase":"FUNCTION_NAME:QUALIFIER","types":["aws_lambda_provisioned_concurrency_config"]}
{"phrase":"instanceID,functionARN","types":["aws_connect_lambda_function_association"]}
{"phrase":"IP,DESTINATION_POOL_NAME","types":["aws_sesv2_dedicated_ip_assignment"]}
{"phrase":"KEYSPACE-NAME/TABLE-NAME","types":["aws_keyspaces_table"]}
{"phrase":"prefix-list-id,cidr-block","types":["aws_ec2_managed_prefix_list_entry"]}
{"phrase":"reading Glue Connection","types":["aws_glue_connection"]}
{"phrase":"REST-API-ID/AUTHORIZER-ID","types":["aws_api_gateway_authorizer"]}
{"phrase":"REST-API-ID/DEPLOYMENT-ID","types":["aws_api_gateway_deployment"]}
{"phrase":"REST-API-ID/RESPONSE-TYPE","types":["aws_api_gateway_gateway_response"]}
{"phrase":"secretArn_connectionId","types":["aws_dx_macsec_key_association"]}
{"phrase":"SUBNET_ID:RESERVATION_ID","types":["aws_ec2_subnet_cidr_reservation"]}
{"phrase":"table_name:database_name","types":["aws_timestreamwrite_table"]}
{"phrase":"tagOptionID:resourceID","types":["aws_servicecatalog_tag_option_resource_association"]}
{"phrase":"vpc-endpoint-id/subnet-id","types":["aws_vpc_endpoint_subnet_association"]}
{"phrase":"ACM PCA Certificate ARN","types":["aws_acmpca_certificate"]}
{"phrase":"AnalyzerName/RuleName","types":["aws_accessanalyzer_archive_rule"]}
{"phrase":"APPID/ENVIRONMENTNAME","types":["aws_amplify_backend_environment"]}
{"phrase":"AWS_ACCOUNT_ID,FOLDER_ID","types":["aws_quicksight_folder"]}
{"phrase":"budgetName:resourceID","types":["aws_servicecatalog_budget_resource_association"]}
{"phrase":"cluster-name:addon-name","types":["aws_eks_addon"]}
{"phrase":"Detector ID>:<Filter name","types":["aws_guardduty_filter"]}
{"phrase":"domain_identifier,name","types":["aws_datazone_asset_type"]}
{"phrase":"domain_name,service_arn","types":["aws_apprunner_custom_domain_association"]}
{"phrase":"ENVIRONMENTID#USERARN","types":["aws_cloud9_environment_membership"]}
{"phrase":"instanceID:name:region","types":["aws_connect_bot_association"]}
{"phrase":"policy-name>:<policy-type","types":["aws_cloudwatch_log_account_policy"]}
{"phrase":"reading Appsync API Key","types":["aws_appsync_api_key"]}
{"phrase":"SECURITY-GROUP-ID,VPC-ID","types":["aws_vpc_security_group_vpc_association"]}
{"phrase":"SERVICE-CODE/QUOTA-CODE","types":["aws_servicequotas_service_quota"]}
{"phrase":"UserPoolID|Identifier","types":["aws_cognito_resource_server"]}
{"phrase":"WEB-ACL-ARN,RESOURCE-ARN","types":["aws_wafv2_web_acl_association"]}
{"phrase":"window-id>/<window-task-id","types":["aws_ssm_maintenance_window_task"]}
{"phrase":"AccountID:BudgetName","types":["aws_budgets_budget"]}
{"phrase":"API-ID-DATA-SOURCE-NAME","types":["aws_appsync_datasource"]}
{"phrase":"API-ID:FORMAT:TYPE-NAME","types":["aws_appsync_type"]}
{"phrase":"artifactID:productID","types":["aws_servicecatalog_provisioning_artifact"]}
{"phrase":"AWS_ACCOUNT_ID,THEME_ID","types":["aws_quicksight_theme"]}
{"phrase":"BOT_NAME:BOT_ALIAS_NAME","types":["aws_lex_bot_alias"]}
{"phrase":"DATA-SET_ID:REVISION-ID","types":["aws_dataexchange_revision"]}
{"phrase":"DB-INSTANCE-ID,ROLE-ARN","types":["aws_db_instance_role_association"]}
{"phrase":"domain_name,ervice_arn","types":["aws_apprunner_custom_domain_association"]}
{"phrase":"domain-name/profile-id","types":["aws_customerprofiles_profile"]}
{"phrase":"engine:engineversion","types":["aws_rds_custom_db_engine_version"]}
{"phrase":"GROUP-NAME:POLICY-NAME","types":["aws_iam_group_policy"]}
{"phrase":"REST-API-ID/RESOURCE-ID","types":["aws_api_gateway_resource"]}
{"phrase":"ruleset-name>:<rule-name","types":["aws_ses_receipt_rule"]}
{"phrase":"SERVERID/AGREEMENTID","types":["aws_transfer_agreement"]}
{"phrase":"service-id>/<instance-id","types":["aws_service_discovery_instance"]}
{"phrase":"SERVICE-ID/LISTENER-ID","types":["aws_vpclattice_listener"]}
{"phrase":"tgw-rtb-ID_DESTINATION","types":["aws_ec2_local_gateway_route","aws_ec2_transit_gateway_route"]}
{"phrase":"tgw-rtb-ID_tgw-attach-ID","types":["aws_ec2_transit_gateway_route_table_association","aws_ec2_transit_gateway_route_table_propagation"]}
{"phrase":"UserPoolID/GroupName","types":["aws_cognito_user_group"]}
{"phrase":"WEB-ACL-ID:RESOURCE-ARN","types":["aws_wafregional_web_acl_association"]}
{"phrase":"WebsiteCaId/FleetArn","types":["aws_worklink_website_certificate_authority_association"]}
{"phrase":"agent_runtime_id,name","types":["aws_bedrockagentcore_agent_runtime_endpoint"]}
{"phrase":"allocation-id_pool-id","types":["aws_vpc_ipam_pool_cidr_allocation"]}
{"phrase":"api-id/integration-id","types":["aws_apigatewayv2_integration"]}
{"phrase":"CanaryArn,GroupName","types":["aws_synthetics_group_association"]}
{"phrase":"DBCLUSTERID,ROLEARN","types":["aws_rds_cluster_role_association"]}
{"phrase":"DomainIdentifier,Id","types":["aws_datazone_environment","aws_datazone_project"]}
{"phrase":"FleetName/StackName","types":["aws_appstream_fleet_stack_association"]}
{"phrase":"group-name>/<policy_arn","types":["aws_iam_group_policy_attachment"]}
{"phrase":"memory_id,strategy_id","types":["aws_bedrockagentcore_memory_strategy"]}
{"phrase":"REST-API-ID/STAGE-NAME","types":["aws_api_gateway_stage"]}
{"phrase":"SERVERID/EXTERNALID","types":["aws_transfer_access"]}
{"phrase":"SERVICE_NAME/VERSION","types":["aws_lightsail_container_service_deployment_version"]}
{"phrase":"TABLE_NAME,STREAM_ARN","types":["aws_dynamodb_kinesis_streaming_destination"]}
{"phrase":"USER-NAME:POLICY-NAME","types":["aws_iam_user_policy"]}
{"phrase":"user-pool-id/client-id","types":["aws_cognito_managed_user_pool_client","aws_cognito_user_pool_client"]}
{"phrase":"UserPoolID/Username","types":["aws_cognito_user"]}
{"phrase":"account-id:config-id","types":["aws_s3control_storage_lens_configuration"]}
{"phrase":"api-id/authorizer-id","types":["aws_apigatewayv2_authorizer"]}
{"phrase":"api-id/deployment-id","types":["aws_apigatewayv2_deployment"]}
{"phrase":"asg-name/action-name","types":["aws_autoscaling_schedule"]}
{"phrase":"asg-name>/<policy-name","types":["aws_autoscaling_policy"]}
{"phrase":"Detector ID>:<IPSet ID","types":["aws_guardduty_ipset"]}
{"phrase":"FUNCTION_NAME/ALIAS","types":["aws_lambda_alias"]}
{"phrase":"graph_arn/account_id","types":["aws_detective_member"]}
{"phrase":"instanceID:queueID","types":["aws_connect_queue"]}
{"phrase":"plan-id>|<selection-id","types":["aws_backup_selection"]}
{"phrase":"role-name>/<policy_arn","types":["aws_iam_role_policy_attachment"]}
{"phrase":"saml/account-id/name","types":["aws_opensearchserverless_security_config"]}
{"phrase":"SecretID|VersionID","types":["aws_secretsmanager_secret_version"]}
{"phrase":"user group ID>,<user ID","types":["aws_elasticache_user_group_association"]}
{"phrase":"user-name>/<group-name","types":["aws_iam_user_group_membership"]}
{"phrase":"user-name>/<policy_arn","types":["aws_iam_user_policy_attachment"]}
{"phrase":"Valid Values: [t2 t3 t3a t4g","types":["aws_ec2_default_credit_specification"]}
{"phrase":"ACCOUNT-ID/IMAGE-ID","types":["aws_ami_launch_permission"]}
{"phrase":"arn: invalid prefix","types":["aws_appflow_flow","aws_chatbot_slack_channel_configuration","aws_codeartifact_domain","aws_codeartifact_domain_permissions_policy","aws_codeartifact_repository","aws_codeartifact_repository_permissions_policy","aws_ecs_task_definition","aws_iam_service_linked_role","aws_kinesis_analytics_application","aws_kinesisanalyticsv2_application","aws_lambda_layer_version","aws_networkmanager_connection","aws_networkmanager_device","aws_networkmanager_link","aws_networkmanager_site","aws_prometheus_rule_group_namespace","aws_s3control_access_point_policy","aws_s3control_bucket","aws_s3control_bucket_lifecycle_configuration","aws_s3control_bucket_policy","aws_sagemaker_app","aws_sagemaker_space","aws_sagemaker_user_profile","aws_securitylake_data_lake"]}
{"phrase":"cluster-id/fleet-id","types":["aws_emr_instance_fleet"]}
{"phrase":"GatewayARN:DiskID","types":["aws_storagegateway_cache","aws_storagegateway_upload_buffer","aws_storagegateway_working_storage"]}
{"phrase":"hosted-zone-id,name","types":["aws_route53_key_signing_key"]}
{"phrase":"instanceID:userID","types":["aws_connect_user"]}
{"phrase":"log_group_name>:<name","types":["aws_cloudwatch_log_metric_filter"]}
{"phrase":"NAMESPACE_ID:VPC_ID","types":["aws_service_discovery_private_dns_namespace"]}
{"phrase":"REST-API-ID/VERSION","types":["aws_api_gateway_documentation_version"]}
{"phrase":"SERVERID/USERNAME","types":["aws_transfer_user"]}
{"phrase":"TARGETID:POLICYID","types":["aws_organizations_policy_attachment"]}
`;
