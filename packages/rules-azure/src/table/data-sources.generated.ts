// Generated from ../../recorded by `npm run update -- azure`. Do not edit.
export const RELEASES: readonly string[] = ["3.62.1","4.74.0"];
export const ROWS: string = `
azurerm_key_vault_certificate {"required":["key_vault_id","name"],"optional":["id","timeouts","version"],"computed":["certificate_data","certificate_data_base64","certificate_policy","expires","not_before","resource_manager_id","resource_manager_versionless_id","secret_id","tags","thumbprint","versionless_id","versionless_secret_id"]}
azurerm_key_vault_key {"required":["key_vault_id","name"],"optional":["id","timeouts"],"computed":["curve","e","key_opts","key_size","key_type","n","public_key_openssh","public_key_pem","resource_id","resource_versionless_id","tags","version","versionless_id","x","y"]}
azurerm_key_vault_secret {"required":["key_vault_id","name"],"optional":["id","timeouts","version"],"computed":["content_type","expiration_date","not_before_date","resource_id","resource_versionless_id","tags","value","versionless_id"]}
azurerm_role_definition {"optional":["id","name","role_definition_id","scope","timeouts"],"computed":["assignable_scopes","description","permissions","type"]}
azurerm_user_assigned_identity {"required":["name","resource_group_name"],"optional":["id","timeouts"],"computed":["client_id","isolation_scope","location","principal_id","tags","tenant_id"],"was":{"3.62.1":{"computed":["client_id","location","principal_id","tags","tenant_id"]}}}
`;
