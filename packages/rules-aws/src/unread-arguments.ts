import { defineTable, holds, type Table, type UnreadArgument } from "@tfcustoms/core";
import { issue, page } from "./parts/links.js";

/**
 * Arguments that force replacement and that no import reads back, since AWS does not return them. After them may come
 * the number of an issue in the provider's tracker.
 */
const UNREAD = `
aws_acmpca_certificate ["api_passthrough certificate_signing_request signing_algorithm template_arn"]
aws_api_gateway_deployment ["triggers variables"]
aws_api_gateway_domain_name ["certificate_body certificate_chain certificate_private_key"]
aws_apigatewayv2_api ["credentials_arn route_key target"]
aws_apigatewayv2_deployment ["triggers"]
aws_applicationinsights_application ["auto_create grouping_type"]
aws_athena_database ["expected_bucket_owner"]
aws_backup_vault_lock_configuration ["changeable_for_days"]
aws_cloud9_environment_ec2 ["automatic_stop_time_minutes image_id instance_type subnet_id"]
aws_cloudformation_stack ["on_failure"]
aws_cloudwatch_event_bus ["event_source_name"]
aws_codebuild_source_credential ["token user_name"]
aws_cognito_user_pool_client ["generate_secret"]
aws_connect_phone_number ["prefix"]
aws_datasync_agent ["activation_key ip_address"]
aws_datasync_location_fsx_windows_file_system ["password"]
aws_dax_cluster ["availability_zones"]
aws_db_instance ["snapshot_identifier", 29409]
aws_db_instance_automated_backups_replication ["pre_signed_url"]
aws_db_snapshot_copy ["copy_tags destination_region presigned_url target_custom_availability_zone"]
aws_detective_member ["disable_email_notification message"]
aws_directory_service_directory ["password"]
aws_dms_replication_config ["resource_identifier"]
aws_dms_replication_task ["resource_identifier"]
aws_docdb_cluster ["snapshot_identifier"]
aws_docdb_global_cluster ["source_db_cluster_identifier"]
aws_dx_lag ["connection_id"]
aws_dx_macsec_key_association ["cak"]
aws_eip ["address"]
aws_eip_association ["allow_reassociation"]
aws_eks_cluster ["access_config.bootstrap_cluster_creator_admin_permissions", 35824]
aws_elasticache_replication_group ["snapshot_arns snapshot_name"]
aws_fsx_file_cache ["security_group_ids"]
aws_fsx_lustre_file_system ["backup_id security_group_ids"]
aws_fsx_ontap_file_system ["security_group_ids"]
aws_fsx_openzfs_file_system ["backup_id security_group_ids"]
aws_fsx_windows_file_system ["backup_id security_group_ids"]
aws_gamelift_game_server_group ["vpc_subnets"]
aws_globalaccelerator_accelerator ["ip_addresses"]
aws_globalaccelerator_custom_routing_accelerator ["ip_addresses"]
aws_guardduty_member ["disable_email_notification invitation_message"]
aws_iam_access_key ["pgp_key"]
aws_iam_server_certificate ["private_key"]
aws_iam_service_specific_credential ["credential_age_days"]
aws_iam_user_login_profile ["pgp_key"]
aws_imagebuilder_component ["uri"]
aws_imagebuilder_container_recipe ["dockerfile_template_uri platform_override"]
aws_imagebuilder_workflow ["uri"]
aws_iot_thing_group_membership ["override_dynamic_group"]
aws_ivs_playback_key_pair ["public_key"]
aws_key_pair ["public_key", 1092]
aws_kms_external_key ["key_material_base64"]
aws_kms_grant ["grant_creation_tokens retire_on_delete"]
aws_kms_replica_external_key ["key_material_base64"]
aws_lambda_layer_version_permission ["skip_destroy"]
aws_lb_trust_store_revocation ["revocations_s3_bucket revocations_s3_key revocations_s3_object_version"]
aws_memorydb_cluster ["snapshot_arns snapshot_name"]
aws_neptune_cluster ["snapshot_identifier"]
aws_neptune_global_cluster ["source_db_cluster_identifier"]
aws_opensearch_outbound_connection ["accept_connection"]
aws_organizations_account ["role_name"]
aws_rds_cluster ["snapshot_identifier source_region", 29409]
aws_rds_cluster_activity_stream ["engine_native_audit_fields_included"]
aws_rds_global_cluster ["source_db_cluster_identifier"]
aws_redshift_cluster ["snapshot_arn snapshot_cluster_identifier snapshot_identifier"]
aws_route53_delegation_set ["reference_name"]
aws_route53_health_check ["reference_name"]
aws_servicecatalog_provisioned_product ["notification_arns"]
aws_servicecatalog_provisioning_artifact ["disable_template_validation"]
aws_signer_signing_job ["ignore_signing_job_failure"]
aws_storagegateway_cached_iscsi_volume ["source_volume_arn"]
aws_subnet ["ipv4_ipam_pool_id ipv4_netmask_length ipv6_ipam_pool_id ipv6_netmask_length"]
aws_transfer_certificate ["private_key"]
aws_verifiedaccess_endpoint ["endpoint_domain_prefix"]
aws_vpc ["ipv4_ipam_pool_id ipv4_netmask_length"]
aws_vpc_ipam_pool_cidr_allocation ["disallowed_cidrs"]
`;

let table: Table<readonly [names: string, issue?: number]> | undefined;

/** The provider knows a name as made from a prefix by the 26 hexadecimal digits that follow it. */
const isMadeFrom = (name: string, prefix: string): boolean =>
  name.startsWith(prefix) && /^[\da-f]{26}(\.fifo)?$/i.test(name.slice(prefix.length));

function prefixOf(part: string, link: string): UnreadArgument {
  const argument = `${part}_prefix`;
  return {
    argument,
    when: (subject, { [part]: name }) =>
      name !== undefined && holds(subject.get(argument), (prefix) => prefix !== "" && !isMadeFrom(name, prefix)),
    because: `the imported ${part} was not made from this prefix`,
    fix: `Set ${part} to the imported one in place of ${argument}.`,
    link,
  };
}

/** The arguments of a type that make the plan after an import replace it. `parts` are those of its ID. */
export function unreadArguments(type: string, parts: readonly string[], forceNew: readonly string[]): UnreadArgument[] {
  const [names, number] = (table ??= defineTable(UNREAD)).get(type) ?? [];
  const link = number === undefined ? page(type) : issue(number);
  const prefixed = parts.filter((part) => forceNew.includes(`${part}_prefix`));
  return [
    ...(names?.split(" ") ?? []).map((argument) => ({ argument, link })),
    ...prefixed.map((part) => prefixOf(part, page(type))),
  ];
}

/** A note on a force-new argument that is left out, where only the cloud knows whether its default is the truth. */
export const unsetArgument = (argument: string, because: string, link: string): UnreadArgument => ({
  argument,
  when: (subject) => subject.get(argument).kind === "absent",
  severity: "info",
  because,
  fix: `Set ${argument} to what the object has.`,
  link,
});

/** The note for types whose description forces replacement. */
export const unsetDescription = (): UnreadArgument => ({
  ...unsetArgument(
    "description",
    'its default, "Managed by Terraform", is not what an object made by hand has',
    issue(958),
  ),
  default: "Managed by Terraform",
});
