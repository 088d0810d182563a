import { firstSet, known, type TypeDeclaration } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { guid } from "../parts.js";
import type { AzureadNotes } from "./notes.js";

const UNIT = "/directory/administrativeUnits/{administrative_unit_object_id}";

/** Each of these data sources fails unless exactly one object has the name. */
const by =
  (data: string, argument: string): TypeDeclaration["lookup"] =>
  (subject) => ({ data, arguments: { [argument]: subject.get(argument) }, yields: { object_id: "$.object_id" } });

/** The same for a part that is no attribute. The `id` of the data source ends with it. */
const idBy =
  (data: string, part: string, ...names: string[]): TypeDeclaration["lookup"] =>
  (subject) => ({
    data,
    arguments: Object.fromEntries(names.map((name) => [name, subject.get(name)])),
    yields: { [part]: "basename($.id)" },
  });

/** An object that had its bare ID as its import ID before 3.0.0. */
const under = (collection: string, part = "{assigned_id}"): AzureadNotes => ({
  form: `${collection}/${part}`,
  earlierForm: part,
});

const group: AzureadNotes = {
  ...under("/groups", "{object_id}"),
  harmless: ["prevent_duplicate_names"],
  lookup: by("azuread_group", "display_name"),
};

const schedule: AzureadNotes = { form: "{group_id}_{assignment_type=member|owner}_{assigned_guid}" };

/** Users, groups, roles, policies and identity governance. */
export const directory: Service<AzureadNotes> = {
  azuread_group: group,
  azuread_group_without_members: group,
  azuread_group_member: { form: "{group_object_id}/member/{member_object_id}" },
  azuread_group_role_management_policy: {
    form: "{scope_type=Group|Directory|DirectoryRole}_{group_id}_{assigned_guid}",
    parts: { scope_type: { from: () => known("Group") } },
  },
  // Graph also finds a user by its principal name.
  azuread_user: {
    ...under("/users", "{object_id}"),
    parts: { object_id: { assigned: true } },
    lookup: by("azuread_user", "user_principal_name"),
  },
  azuread_user_flow_attribute: under("/identity/userFlowAttributes"),
  azuread_administrative_unit: {
    ...under("/directory/administrativeUnits", "{object_id}"),
    lookup: by("azuread_administrative_unit", "display_name"),
  },
  azuread_administrative_unit_member: {
    form: `${UNIT}/members/{member_object_id}`,
    earlierForm: "{administrative_unit_object_id}/member/{member_object_id}",
  },
  azuread_administrative_unit_role_member: {
    form: `${UNIT}/scopedRoleMembers/{assigned_id}`,
    earlierForm: "{administrative_unit_object_id}/roleMember/{assigned_id}",
  },
  azuread_custom_directory_role: under("/roleManagement/directory/roleDefinitions", "{object_id}"),
  azuread_directory_role: { form: "/directoryRoles/{object_id}", earlierForm: null },
  azuread_directory_role_assignment: under("/roleManagement/directory/roleAssignments"),
  azuread_directory_role_eligibility_schedule_request: { form: "{assigned_guid}" },
  azuread_directory_role_member: {
    form: "/directoryRoles/{role_object_id}/members/{member_object_id}",
    earlierForm: "{role_object_id}/member/{member_object_id}",
  },
  azuread_authentication_strength_policy: under("/policies/authenticationStrengthPolicies"),
  azuread_claims_mapping_policy: under("/policies/claimsMappingPolicies"),
  azuread_conditional_access_policy: under("/identity/conditionalAccess/policies"),
  azuread_named_location: {
    ...under("/identity/conditionalAccess/namedLocations"),
    lookup: idBy("azuread_named_location", "assigned_id", "display_name"),
  },
  azuread_access_package: {
    form: "{assigned_guid}",
    lookup: idBy("azuread_access_package", "assigned_guid", "catalog_id", "display_name"),
  },
  azuread_access_package_assignment_policy: { form: "{assigned_guid}" },
  azuread_access_package_catalog: {
    form: "{assigned_guid}",
    lookup: idBy("azuread_access_package_catalog", "assigned_guid", "display_name"),
  },
  azuread_access_package_catalog_role_assignment: { form: "{assigned_guid}" },
  azuread_access_package_resource_catalog_association: {
    form: "{catalog_id}/{resource_origin_id}",
    parts: { resource_origin_id: guid },
  },
  azuread_access_package_resource_package_association: {
    form: "{access_package_id}/{assigned_id}/{assigned_guid}/{access_type}",
    parts: { access_type: { from: (association) => firstSet(association.get("access_type"), known("Member")) } },
  },
  azuread_privileged_access_group_assignment_schedule: schedule,
  azuread_privileged_access_group_eligibility_schedule: schedule,
};
