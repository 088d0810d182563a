import { firstSet, type IdPart } from "@tfcustoms/core";
import { nonEmpty, rewrite } from "@tfcustoms/core/kit";

const GUID = /[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}/;

const same = (inId: string, configured: string): boolean => inId.toLowerCase() === configured.toLowerCase();

/** A GUID that the directory assigns. */
export const assignedGuid: IdPart = { assigned: true, pattern: GUID, same };

/** An argument that holds a GUID. */
export const guid: IdPart = { pattern: GUID, same };

/** The GUID at the end of the first of these arguments that is set. Each holds an object ID, or a resource's `id`. */
export const guidIn = (...names: string[]): IdPart => ({
  ...guid,
  from: (subject) =>
    rewrite(firstSet(...names.map((name) => nonEmpty(subject.get(name)))), (id) => id.slice(id.lastIndexOf("/") + 1)),
});

/** The parts that mean the same in every type. Any other is the argument of its name. */
export const PARTS: Readonly<Record<string, IdPart>> = {
  object_id: assignedGuid,
  key_id: assignedGuid,
  credential_id: assignedGuid,
  // No schema has these two, so only an import or an answer gives them a value.
  assigned_guid: assignedGuid,
  assigned_id: { assigned: true },
  application_id: guidIn("application_id", "application_object_id"),
  service_principal_id: guidIn("service_principal_id"),
  claims_mapping_policy_id: guidIn("claims_mapping_policy_id"),
  ...Object.fromEntries(
    [
      "access_package_id",
      "administrative_unit_object_id",
      "api_client_id",
      "catalog_id",
      "group_id",
      "group_object_id",
      "member_object_id",
      "owner_object_id",
      "resource_object_id",
      "role_object_id",
      "scope_id",
    ].map((name) => [name, guid]),
  ),
};
