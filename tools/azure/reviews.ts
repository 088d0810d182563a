/**
 * The forms of the types whose create quotes no ID, or a wrong one. Each was read from the type's source, and is used
 * in a release whose importer accepts it. A form starts with one of these, which is spelt out from the type's example:
 *
 * - `{group}`: the provider's subscription, `resource_group_name`, and the namespace;
 * - `{server_id}`: as much of that argument's ID as the rest of the form leaves.
 */
export const REVIEWS: Readonly<Record<string, string | readonly string[]>> = {
  azurerm_aadb2c_directory: "{group}/b2cDirectories/{domain_name}",
  azurerm_active_directory_domain_service: "{group}/domainServices/{name}/initialReplicaSetId/{id.initialReplicaSetId}",
  azurerm_active_directory_domain_service_replica_set: "{domain_service_id}/replicaSets/{id.replicaSets}",
  azurerm_active_directory_domain_service_trust: "{domain_service_id}/trusts/{name}",
  azurerm_advanced_threat_protection:
    "{target_resource_id+}/providers/Microsoft.Security/advancedThreatProtectionSettings/current",
  azurerm_api_management: "{group}/service/{name}",
  azurerm_api_management_custom_domain: "{api_management_id}/customDomains/default",
  azurerm_api_management_email_template: "{group}/service/{api_management_name}/templates/{id.templates}",
  azurerm_api_management_gateway_api: "{gateway_id}/apis/{id.apis}",
  azurerm_api_management_group_user: "{group}/service/{api_management_name}/groups/{group_name}/users/{user_id}",
  azurerm_api_management_logger: "{group}/service/{api_management_name}/loggers/{name}",
  azurerm_api_management_notification_recipient_email:
    "{api_management_id}/notifications/{notification_type}/recipientEmails/{email}",
  azurerm_api_management_notification_recipient_user:
    "{api_management_id}/notifications/{notification_type}/recipientUsers/{user_id}",
  azurerm_api_management_policy: "{api_management_id}",
  azurerm_api_management_product_api: "{group}/service/{api_management_name}/products/{product_id}/apis/{api_name}",
  azurerm_api_management_product_group:
    "{group}/service/{api_management_name}/products/{product_id}/groups/{group_name}",
  azurerm_app_service_active_slot:
    "/subscriptions/{subscription}/resourceGroups/{resource_group_name}/providers/Microsoft.Web/sites/{app_service_name}",
  azurerm_app_service_certificate_binding: "{hostname_binding_id}|{certificate_id}",
  azurerm_app_service_slot_virtual_network_swift_connection: "{app_service_id}/slots/{slot_name}/config/virtualNetwork",
  azurerm_app_service_virtual_network_swift_connection: "{app_service_id}/config/virtualNetwork",
  azurerm_application_insights_api_key: "{application_insights_id}/apiKeys/{id.apiKeys}",
  azurerm_application_insights_smart_detection_rule:
    "{application_insights_id}/proactiveDetectionConfigs/{id.proactiveDetectionConfigs}",
  azurerm_arc_machine_automanage_configuration_assignment:
    "{arc_machine_id}/providers/Microsoft.AutoManage/configurationProfileAssignments/default",
  azurerm_automation_job_schedule:
    "{group}/automationAccounts/{automation_account_name}/schedules/{schedule_name}|{group}/automationAccounts/{automation_account_name}/runbooks/{runbook_name}",
  azurerm_automation_software_update_configuration: "{automation_account_id}/softwareUpdateConfigurations/{name}",
  azurerm_backup_protected_file_share:
    "{group}/vaults/{recovery_vault_name}/backupFabrics/Azure/protectionContainers/{id.protectionContainers}/protectedItems/{id.protectedItems}",
  azurerm_backup_protected_vm:
    "{group}/vaults/{recovery_vault_name}/backupFabrics/Azure/protectionContainers/{id.protectionContainers}/protectedItems/{id.protectedItems}",
  azurerm_batch_job: "{batch_pool_id}/jobs/{name}",
  azurerm_bot_channel_directline: "{group}/botServices/{bot_name}/channels/DirectLineChannel",
  azurerm_bot_channel_web_chat: "{group}/botServices/{bot_name}/channels/WebChatChannel",
  azurerm_cdn_frontdoor_custom_domain_association:
    "{cdn_frontdoor_custom_domain_id}/associations/{cdn_frontdoor_custom_domain_id.customDomains}",
  azurerm_chaos_studio_capability:
    "{id+}/providers/Microsoft.Chaos/targets/{chaos_studio_target_id.targets}/capabilities/{capability_type}",
  azurerm_chaos_studio_target: "{target_resource_id+}/providers/Microsoft.Chaos/targets/{target_type}",
  azurerm_cognitive_account_customer_managed_key: "{cognitive_account_id}",
  azurerm_communication_service_email_domain_association: "{communication_service_id}|{email_service_domain_id}",
  azurerm_container_app_custom_domain: "{container_app_id}/customDomainName/{name}",
  azurerm_container_app_environment_certificate: "{container_app_environment_id}/certificates/{name}",
  azurerm_container_app_environment_custom_domain: "{container_app_environment_id}",
  azurerm_container_registry_task_schedule_run_now:
    "/subscriptions/{container_registry_task_id.subscriptions}/resourceGroups/{container_registry_task_id.resourceGroups}/providers/Microsoft.ContainerRegistry/registries/{container_registry_task_id.registries}/tasks/{container_registry_task_id.tasks}/schedule/schedule",
  azurerm_container_registry_token_password: "{container_registry_token_id}/passwords/password",
  azurerm_cosmosdb_postgresql_coordinator_configuration: "{cluster_id}/coordinatorConfigurations/{name}",
  azurerm_cosmosdb_postgresql_node_configuration: "{cluster_id}/nodeConfigurations/{name}",
  azurerm_cost_management_scheduled_action: "{id+}/providers/Microsoft.CostManagement/scheduledActions/{name}",
  azurerm_data_factory_customer_managed_key: "{data_factory_id}",
  azurerm_data_factory_linked_service_key_vault: "{data_factory_id}/linkedservices/{name}",
  azurerm_data_factory_managed_private_endpoint:
    "{data_factory_id}/managedVirtualNetworks/default/managedPrivateEndpoints/{name}",
  azurerm_data_protection_backup_vault_customer_managed_key: "{data_protection_backup_vault_id}",
  azurerm_databricks_workspace_customer_managed_key: "{workspace_id}",
  azurerm_databricks_workspace_root_dbfs_customer_managed_key: "{workspace_id}",
  azurerm_eventhub_namespace_customer_managed_key: "{eventhub_namespace_id}",
  azurerm_firewall_application_rule_collection:
    "{group}/azureFirewalls/{azure_firewall_name}/applicationRuleCollections/{name}",
  azurerm_firewall_nat_rule_collection: "{group}/azureFirewalls/{azure_firewall_name}/natRuleCollections/{name}",
  azurerm_firewall_network_rule_collection:
    "{group}/azureFirewalls/{azure_firewall_name}/networkRuleCollections/{name}",
  azurerm_frontdoor_custom_https_configuration:
    "{frontend_endpoint_id}/customHttpsConfiguration/{frontend_endpoint_id.frontendEndpoints}",
  azurerm_frontdoor_rules_engine: "{group}/frontdoors/{frontdoor_name}/rulesEngines/{name}",
  azurerm_function_app_active_slot: "{slot_id}",
  azurerm_function_app_flex_consumption: "{group}/sites/{name}",
  azurerm_hdinsight_hadoop_cluster: "{group}/clusters/{name}",
  azurerm_hdinsight_hbase_cluster: "{group}/clusters/{name}",
  azurerm_hdinsight_interactive_query_cluster: "{group}/clusters/{name}",
  azurerm_hdinsight_kafka_cluster: "{group}/clusters/{name}",
  azurerm_hdinsight_spark_cluster: "{group}/clusters/{name}",
  azurerm_hpc_cache_access_policy: "{hpc_cache_id}/cacheAccessPolicies/{name}",
  azurerm_iotcentral_application_network_rule_set: "{iotcentral_application_id}",
  azurerm_iotcentral_organization: "{iotcentral_application_id}/organizations/{organization_id}",
  azurerm_iothub_dps_shared_access_policy: "{group}/provisioningServices/{iothub_dps_name}/keys/{name}",
  azurerm_iothub_endpoint_cosmosdb_account: "{iothub_id}/endpoints/{name}",
  azurerm_iothub_endpoint_eventhub: "{iothub_id}/endpoints/{name}",
  azurerm_iothub_endpoint_servicebus_queue: "{iothub_id}/endpoints/{name}",
  azurerm_iothub_endpoint_servicebus_topic: "{iothub_id}/endpoints/{name}",
  azurerm_iothub_endpoint_storage_container: "{iothub_id}/endpoints/{name}",
  azurerm_iothub_enrichment: "{group}/iotHubs/{iothub_name}/enrichments/{key}",
  azurerm_iothub_fallback_route: "{group}/iotHubs/{iothub_name}/fallbackRoute/default",
  azurerm_iothub_file_upload: "{iothub_id}",
  azurerm_iothub_route: "{group}/iotHubs/{iothub_name}/routes/{name}",
  azurerm_iothub_shared_access_policy: "{group}/iotHubs/{iothub_name}/iotHubKeys/{name}",
  azurerm_ip_group_cidr: "{ip_group_id}/cidrs/{id.cidrs}",
  azurerm_key_vault_access_policy: [
    "/subscriptions/{key_vault_id.subscriptions}/resourceGroups/{key_vault_id.resourceGroups}/providers/Microsoft.KeyVault/vaults/{key_vault_id.vaults}/objectId/{object_id}/applicationId/{application_id}",
    "/subscriptions/{key_vault_id.subscriptions}/resourceGroups/{key_vault_id.resourceGroups}/providers/Microsoft.KeyVault/vaults/{key_vault_id.vaults}/objectId/{object_id}",
  ],
  azurerm_kubernetes_cluster_node_pool: "{kubernetes_cluster_id}/agentPools/{name}",
  azurerm_kusto_cluster_customer_managed_key: "{cluster_id}",
  azurerm_lb_backend_address_pool_address: "{backend_address_pool_id}/addresses/{name}",
  azurerm_lb_nat_pool: "{loadbalancer_id}/inboundNatPools/{name}",
  azurerm_lb_nat_rule: "{loadbalancer_id}/inboundNatRules/{name}",
  azurerm_lb_outbound_rule: "{loadbalancer_id}/outboundRules/{name}",
  azurerm_lb_probe: "{loadbalancer_id}/probes/{name}",
  azurerm_lb_rule: "{loadbalancer_id}/loadBalancingRules/{name}",
  azurerm_linux_function_app_slot: "{function_app_id}/slots/{name}",
  azurerm_linux_web_app_slot: "{app_service_id}/slots/{name}",
  azurerm_log_analytics_cluster_customer_managed_key: "{log_analytics_cluster_id}",
  azurerm_log_analytics_linked_service: "{workspace_id}/linkedServices/{id.linkedServices}",
  azurerm_logic_app_action_custom: "{logic_app_id}/actions/{name}",
  azurerm_logic_app_action_http: "{logic_app_id}/actions/{name}",
  azurerm_logic_app_trigger_custom: "{logic_app_id}/triggers/{name}",
  azurerm_logic_app_trigger_http_request: "{logic_app_id}/triggers/{name}",
  azurerm_logic_app_trigger_recurrence: "{logic_app_id}/triggers/{name}",
  azurerm_machine_learning_compute_cluster: "{machine_learning_workspace_id}/computes/{name}",
  azurerm_managed_disk_sas_token: "{managed_disk_id}",
  azurerm_managed_redis_geo_replication: "{managed_redis_id}",
  azurerm_management_group_policy_exemption:
    "{management_group_id}/providers/Microsoft.Authorization/policyExemptions/{name}",
  azurerm_management_group_subscription_association: [
    "/providers/Microsoft.Management/managementGroups/{management_group_id.managementGroups}/subscriptions/{subscription_id.subscriptions}",
    "/managementGroup/{management_group_id.managementGroups}/subscription/{subscription_id.subscriptions}",
  ],
  azurerm_mariadb_configuration: "{group}/servers/{server_name}/configurations/{name}",
  azurerm_marketplace_agreement: "{group}/agreements/{publisher}/offers/{offer}/plans/{plan}",
  azurerm_marketplace_role_assignment:
    "/providers/Microsoft.Marketplace/providers/Microsoft.Authorization/roleAssignments/{name}",
  azurerm_mssql_database_vulnerability_assessment_rule_baseline:
    "{server_vulnerability_assessment_id}/databases/{database_name}/vulnerabilityAssessments/Default/rules/{rule_id}/baselines/{id.baselines}",
  azurerm_mssql_job_schedule: "{job_id}",
  azurerm_mssql_managed_instance_failover_group:
    "{managed_instance_id}/locations/{id.locations}/instanceFailoverGroups/{name}",
  azurerm_mssql_managed_instance_security_alert_policy:
    "{group}/managedInstances/{managed_instance_name}/securityAlertPolicies/Default",
  azurerm_mssql_managed_instance_start_stop_schedule: "{managed_instance_id}/startStopSchedules/default",
  azurerm_mssql_managed_instance_transparent_data_encryption: "{managed_instance_id}/encryptionProtector/current",
  azurerm_mssql_managed_instance_vulnerability_assessment: "{managed_instance_id}/vulnerabilityAssessments/default",
  azurerm_mssql_server_security_alert_policy: "{group}/servers/{server_name}/securityAlertPolicies/Default",
  azurerm_mssql_server_transparent_data_encryption: "{server_id}/encryptionProtector/current",
  azurerm_mssql_server_vulnerability_assessment: "{server_security_alert_policy_id}/vulnerabilityAssessments/default",
  azurerm_mysql_configuration: "{group}/servers/{server_name}/configurations/{name}",
  azurerm_mysql_flexible_server_active_directory_administrator: "{server_id}/administrators/ActiveDirectory",
  azurerm_mysql_flexible_server_configuration: "{group}/flexibleServers/{server_name}/configurations/{name}",
  azurerm_nat_gateway_public_ip_association: "{nat_gateway_id}|{public_ip_address_id}",
  azurerm_nat_gateway_public_ip_prefix_association: "{nat_gateway_id}|{public_ip_prefix_id}",
  azurerm_netapp_account_encryption: "{netapp_account_id}",
  azurerm_network_interface_application_gateway_backend_address_pool_association:
    "{network_interface_id}/ipConfigurations/{ip_configuration_name}|{backend_address_pool_id}",
  azurerm_network_interface_application_security_group_association:
    "{network_interface_id}|{application_security_group_id}",
  azurerm_network_interface_backend_address_pool_association:
    "{network_interface_id}/ipConfigurations/{ip_configuration_name}|{backend_address_pool_id}",
  azurerm_network_interface_nat_rule_association:
    "{network_interface_id}/ipConfigurations/{ip_configuration_name}|{nat_rule_id}",
  azurerm_network_interface_security_group_association: "{network_interface_id}|{network_security_group_id}",
  azurerm_network_manager_deployment:
    "/subscriptions/{network_manager_id.subscriptions}/resourceGroups/{network_manager_id.resourceGroups}/providers/Microsoft.Network/networkManagers/{network_manager_id.networkManagers}/commit|{id.location}|{scope_access}",
  azurerm_oracle_autonomous_database_backup: "{autonomous_database_id}/autonomousDatabaseBackups/{name}",
  azurerm_orbital_spacecraft: "{group}/spacecrafts/{name}",
  azurerm_palo_alto_local_rulestack_outbound_trust_certificate_association: "{certificate_id}",
  azurerm_palo_alto_local_rulestack_outbound_untrust_certificate_association: "{certificate_id}",
  azurerm_palo_alto_local_rulestack_rule: "{rulestack_id}/localRules/{priority}",
  azurerm_pim_active_role_assignment: "{scope+}|{role_definition_id+}|{principal_id}",
  azurerm_pim_eligible_role_assignment: "{scope+}|{role_definition_id+}|{principal_id}",
  azurerm_policy_definition: [
    "/providers/Microsoft.Management/managementGroups/{management_group_id.managementGroups}/providers/Microsoft.Authorization/policyDefinitions/{name}",
    "/subscriptions/{subscription}/providers/Microsoft.Authorization/policyDefinitions/{name}",
  ],
  azurerm_policy_set_definition: [
    "/providers/Microsoft.Management/managementGroups/{management_group_id.managementGroups}/providers/Microsoft.Authorization/policySetDefinitions/{name}",
    "/subscriptions/{subscription}/providers/Microsoft.Authorization/policySetDefinitions/{name}",
  ],
  azurerm_postgresql_configuration: "{group}/servers/{server_name}/configurations/{name}",
  azurerm_postgresql_flexible_server_configuration: "{server_id}/configurations/{name}",
  azurerm_postgresql_flexible_server_virtual_endpoint:
    "{source_server_id}/virtualEndpoints/{name}|{replica_server_id}/virtualEndpoints/{name}",
  azurerm_postgresql_server_key: "{server_id}/keys/{id.keys}",
  azurerm_private_endpoint_application_security_group_association:
    "{private_endpoint_id}|{application_security_group_id}",
  azurerm_resource_group_policy_exemption:
    "{resource_group_id}/providers/Microsoft.Authorization/policyExemptions/{name}",
  azurerm_resource_policy_exemption: "{resource_id+}/providers/Microsoft.Authorization/policyExemptions/{name}",
  azurerm_resource_provider_feature_registration:
    "/subscriptions/{subscription}/providers/Microsoft.Features/providers/{provider_name}/features/{name}",
  azurerm_resource_provider_registration: "/subscriptions/{subscription}/providers/{name}",
  azurerm_role_assignment: "{scope+}/providers/Microsoft.Authorization/roleAssignments/{name}",
  azurerm_role_management_policy: "{role_definition_id+}|{scope+}",
  azurerm_security_center_assessment:
    "{target_resource_id+}/providers/Microsoft.Security/assessments/{assessment_policy_id.assessmentMetadata}",
  azurerm_security_center_auto_provisioning: "{group}/autoProvisioningSettings/default",
  azurerm_security_center_server_vulnerability_assessments_setting:
    "{group}/serverVulnerabilityAssessmentsSettings/AzureServersSetting",
  azurerm_security_center_setting: "{group}/settings/{id.settings}",
  azurerm_security_center_storage_defender: "{storage_account_id}",
  azurerm_security_center_subscription_pricing: "{group}/pricings/{resource_type}",
  azurerm_sentinel_alert_rule_anomaly_built_in:
    "{log_analytics_workspace_id}/providers/Microsoft.SecurityInsights/securityMLAnalyticsSettings/{name}",
  azurerm_sentinel_alert_rule_anomaly_duplicate:
    "{log_analytics_workspace_id}/providers/Microsoft.SecurityInsights/securityMLAnalyticsSettings/{name}",
  azurerm_sentinel_data_connector_threat_intelligence_taxii:
    "{log_analytics_workspace_id}/providers/Microsoft.SecurityInsights/dataConnectors/{name}",
  azurerm_servicebus_namespace_customer_managed_key: "{namespace_id}",
  azurerm_servicebus_namespace_network_rule_set: "{namespace_id}",
  azurerm_signalr_service_custom_certificate: "{signalr_service_id}/customCertificates/{name}",
  azurerm_signalr_service_custom_domain: "{signalr_service_id}/customDomains/{name}",
  azurerm_signalr_service_network_acl: "{signalr_service_id}",
  azurerm_site_recovery_services_vault_hyperv_site: "{recovery_vault_id}/replicationFabrics/{name}",
  azurerm_source_control_token: "/providers/Microsoft.Web/sourceControls/{type}",
  azurerm_spring_cloud_active_deployment: "{spring_cloud_app_id}",
  azurerm_spring_cloud_dev_tool_portal: "{spring_cloud_service_id}/DevToolPortals/{name}",
  azurerm_static_site_custom_domain: "{static_site_id}/customDomains/{domain_name}",
  azurerm_storage_account_customer_managed_key: "{storage_account_id}",
  azurerm_storage_account_network_rules: "{storage_account_id}",
  azurerm_storage_account_queue_properties: "{storage_account_id}",
  azurerm_storage_account_static_website: "{storage_account_id}",
  azurerm_storage_encryption_scope: "{storage_account_id}/encryptionScopes/{name}",
  azurerm_stream_analytics_job_schedule: "{stream_analytics_job_id}/schedule/default",
  azurerm_stream_analytics_job_storage_account: "{stream_analytics_job_id}",
  azurerm_subnet_nat_gateway_association: "{subnet_id}",
  azurerm_subnet_network_security_group_association: "{subnet_id}",
  azurerm_subnet_route_table_association: "{subnet_id}",
  azurerm_subscription_policy_exemption: "{subscription_id}/providers/Microsoft.Authorization/policyExemptions/{name}",
  azurerm_synapse_managed_private_endpoint:
    "{synapse_workspace_id}/managedVirtualNetworks/default/managedPrivateEndpoints/{name}",
  azurerm_synapse_role_assignment: [
    "/subscriptions/{synapse_spark_pool_id.subscriptions}/resourceGroups/{synapse_spark_pool_id.resourceGroups}/providers/Microsoft.Synapse/workspaces/{synapse_spark_pool_id.workspaces}/bigDataPools/{synapse_spark_pool_id.bigDataPools}|{id.assignments}",
    "{synapse_workspace_id}|{id.assignments}",
  ],
  azurerm_synapse_sql_pool_security_alert_policy: "{sql_pool_id}/securityAlertPolicies/Default",
  azurerm_synapse_sql_pool_vulnerability_assessment:
    "{sql_pool_security_alert_policy_id}/vulnerabilityAssessments/default",
  azurerm_synapse_workspace_aad_admin: "{synapse_workspace_id}/administrators/activeDirectory",
  azurerm_synapse_workspace_key: "{synapse_workspace_id}/keys/{customer_managed_key_name}",
  azurerm_synapse_workspace_security_alert_policy: "{synapse_workspace_id}/securityAlertPolicies/Default",
  azurerm_synapse_workspace_sql_aad_admin: "{synapse_workspace_id}/sqlAdministrators/activeDirectory",
  azurerm_synapse_workspace_vulnerability_assessment:
    "{workspace_security_alert_policy_id}/vulnerabilityAssessments/default",
  azurerm_virtual_desktop_host_pool_registration_info: "{hostpool_id}/registrationInfo/default",
  azurerm_virtual_desktop_scaling_plan_host_pool_association: "{scaling_plan_id}|{host_pool_id}",
  azurerm_virtual_desktop_workspace_application_group_association: "{workspace_id}|{application_group_id}",
  azurerm_virtual_hub_route_table_route: "{route_table_id}/routes/{name}",
  azurerm_virtual_machine_data_disk_attachment: "{virtual_machine_id}/dataDisks/{managed_disk_id.disks}",
  azurerm_virtual_machine_gallery_application_assignment: "{virtual_machine_id}|{gallery_application_version_id}",
  azurerm_virtual_machine_implicit_data_disk_from_source: "{virtual_machine_id}/dataDisks/{name}",
  azurerm_virtual_network_dns_servers: "{virtual_network_id}/dnsServers/default",
  azurerm_web_app_active_slot: "{slot_id}",
  azurerm_web_pubsub_custom_certificate: "{web_pubsub_id}/customCertificates/{name}",
  azurerm_web_pubsub_custom_domain: "{web_pubsub_id}/customDomains/{name}",
  azurerm_web_pubsub_network_acl: "{web_pubsub_id}",
  azurerm_windows_function_app_slot: "{function_app_id}/slots/{name}",
  azurerm_windows_web_app_slot: "{app_service_id}/slots/{name}",
};
