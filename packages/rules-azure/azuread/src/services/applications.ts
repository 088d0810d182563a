import { absent, derive, known, type Fact, type Lookup, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { assignedGuid, guid, guidIn } from "../parts.js";
import type { AzureadNotes } from "./notes.js";

const APPLICATION = "/applications/{application_id}";
const PRINCIPAL = "/servicePrincipals/{service_principal_id}";

/** The data source fails unless exactly one application has the name. */
const byDisplayName = (application: Subject): Lookup => ({
  data: "azuread_application",
  arguments: { display_name: application.get("display_name") },
  yields: { object_id: "$.object_id", client_id: "$.client_id" },
});

/** Browsers and Node both have it. */
declare const btoa: (text: string) => string;

/** The provider puts a URI into an ID as base64 for URLs, with padding. */
const encodedUri = (subject: Subject): Fact =>
  derive(subject.get("identifier_uri"), (uri) =>
    /^[ -~]+$/.test(uri) ? known(btoa(uri).replaceAll("+", "-").replaceAll("/", "_")) : absent,
  );

const PASSWORD: AzureadNotes = {
  instead: "Its value cannot be read again. Let Terraform create a new password, and remove the old one.",
};

/** Applications and their service principals. */
export const applications: Service<AzureadNotes> = {
  azuread_application: {
    form: "/applications/{object_id}",
    earlierForm: "{object_id}",
    since: "2.44.0",
    lookup: byDisplayName,
  },
  azuread_application_registration: { form: "/applications/{object_id}", lookup: byDisplayName },
  azuread_application_api_access: { form: `${APPLICATION}/apiAccess/{api_client_id}` },
  azuread_application_app_role: { form: `${APPLICATION}/appRoles/{role_id}`, parts: { role_id: guid } },
  azuread_application_certificate: { form: "{application_id}/certificate/{key_id}" },
  azuread_application_fallback_public_client: { form: `${APPLICATION}/fallbackPublicClient` },
  azuread_application_federated_identity_credential: {
    form: "{application_id}/federatedIdentityCredential/{credential_id}",
    query: (credential) => [
      ..."az ad app federated-credential show --id".split(" "),
      guidIn("application_id", "application_object_id").from?.(credential) ?? absent,
      "--federated-credential-id",
      credential.get("display_name"),
      ..."--query id --output tsv".split(" "),
    ],
  },
  azuread_application_flexible_federated_identity_credential: {
    form: `${APPLICATION}/federatedIdentityCredentials/{credential_id}`,
  },
  azuread_application_from_template: {
    form: "/applicationTemplates/{template_id}/instantiate/{application_object_id}/{service_principal_object_id}",
    parts: { template_id: guid, application_object_id: assignedGuid, service_principal_object_id: assignedGuid },
  },
  azuread_application_identifier_uri: {
    form: `${APPLICATION}/identifierUris/{identifier_uri}`,
    parts: { identifier_uri: { from: encodedUri } },
  },
  azuread_application_known_clients: { form: `${APPLICATION}/knownClients` },
  azuread_application_optional_claims: { form: APPLICATION },
  azuread_application_owner: { form: `${APPLICATION}/owners/{owner_object_id}` },
  azuread_application_password: PASSWORD,
  azuread_application_permission_scope: { form: `${APPLICATION}/permissionScopes/{scope_id}` },
  azuread_application_pre_authorized: {
    form: "{application_id}/preAuthorizedApplication/{authorized_client_id}",
    parts: { authorized_client_id: guidIn("authorized_client_id", "authorized_app_id") },
  },
  azuread_application_redirect_uris: { form: `${APPLICATION}/redirectUris/{type}` },
  azuread_app_role_assignment: {
    form: "/servicePrincipals/{resource_object_id}/appRoleAssignedTo/{assigned_id}",
    earlierForm: "{resource_object_id}/appRoleAssignment/{assigned_id}",
  },
  azuread_service_principal: {
    form: "/servicePrincipals/{object_id}",
    earlierForm: "{object_id}",
    harmless: ["use_existing"],
    lookup: (principal) =>
      principal.get("client_id").kind === "absent"
        ? undefined
        : {
            data: "azuread_service_principal",
            arguments: { client_id: principal.get("client_id") },
            yields: { object_id: "$.object_id" },
          },
  },
  azuread_service_principal_certificate: { form: "{service_principal_id}/certificate/{key_id}" },
  azuread_service_principal_claims_mapping_policy_assignment: {
    form: `${PRINCIPAL}/claimsMappingPolicies/{claims_mapping_policy_id}`,
    earlierForm: "{service_principal_id}/claimsMappingPolicy/{claims_mapping_policy_id}",
  },
  azuread_service_principal_delegated_permission_grant: {
    form: "/oauth2PermissionGrants/{assigned_id}",
    earlierForm: "{assigned_id}",
  },
  azuread_service_principal_password: PASSWORD,
  azuread_service_principal_token_signing_certificate: {
    form: "{service_principal_id}/tokenSigningCertificate/{key_id}",
  },
  azuread_synchronization_job: {
    form: `${PRINCIPAL}/synchronization/jobs/{assigned_id}`,
    earlierForm: "{service_principal_id}/job/{assigned_id}",
  },
  azuread_synchronization_secret: { form: PRINCIPAL, earlierForm: null },
};
