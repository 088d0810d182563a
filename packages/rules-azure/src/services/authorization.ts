import { firstSet, mapFact, type Fact, type IdProblem, type Subject } from "@tfcustoms/core";
import type { AzureService } from "./notes.js";

/** The provider reads the GUID after `roleDefinitions/` without a look at whether there is one. */
function crashesProvider(id: string): IdProblem | undefined {
  const [definition = "", scope, ...more] = id.split("|");
  if (scope === undefined || more.length > 0 || definition.includes("roleDefinitions/")) return undefined;
  return { severity: "error", message: "The provider crashes unless the definition's whole ID comes before the bar." };
}

/** The Azure CLI takes a role by its name or its GUID. */
const roleOf = (assignment: Subject) =>
  firstSet(assignment.get("role_definition_name"), () =>
    mapFact(assignment.get("role_definition_id"), (id) => id.slice(id.lastIndexOf("/") + 1)),
  );

/** The ID of a resource of azuread tells its principal. That of a managed identity does not, and a data source has none. */
function canNamePrincipal(assignment: Subject): boolean {
  if (assignment.get("principal_id").kind !== "unknown") return true;
  const principal = assignment.referent?.("principal_id");
  return principal?.type.startsWith("azuread_") === true && !/(?:^|\.)data\./.test(principal.address);
}

/** Whether the query can name both the principal and the role. If not, it lists the assignments that may be the one. */
const isExact = (assignment: Subject): boolean => canNamePrincipal(assignment) && roleOf(assignment).kind !== "unknown";

function assignmentQuery(assignment: Subject): (string | Fact)[] {
  const role = roleOf(assignment);
  return [
    ..."az role assignment list --scope".split(" "),
    assignment.get("scope"),
    // --assignee-object-id is refused by releases of the CLI from before 2025.
    ...(canNamePrincipal(assignment) ? ["--assignee", assignment.get("principal_id")] : []),
    ...(role.kind === "unknown" ? [] : ["--role", role]),
    "--query",
    isExact(assignment) ? "[].name" : "[].[name,roleDefinitionName,principalId,principalName]",
    "--output",
    "tsv",
  ];
}

/** Roles and identities. */
export const authorization: AzureService = {
  azurerm_role_assignment: {
    // An assignment from another tenant has that tenant after a bar.
    alsoAccepts: ["{scope}/providers/Microsoft.Authorization/roleAssignments/{name}|{_}"],
    query: assignmentQuery,
    queryListsCandidates: (assignment) => !isExact(assignment),
  },
  azurerm_role_definition: {
    forms: ["{scope+}/providers/Microsoft.Authorization/roleDefinitions/{role_definition_id}|{scope+}"],
    // Only the GUID of the first half is used, and Azure spells what comes before it in several ways.
    alsoAccepts: ["{_=[^|]*}roleDefinitions/{role_definition_id}|{scope}"],
    parts: {
      scope: { pattern: /\/(?:subscriptions|providers\/Microsoft\.Management\/managementGroups)\/[^|]+/ },
      role_definition_id: { pattern: /[^|]+/ },
    },
    assigned: ["role_definition_id"],
    validate: crashesProvider,
    lookup: (role) => ({
      data: "azurerm_role_definition",
      arguments: { name: role.get("name"), scope: role.get("scope") },
      yields: { role_definition_id: "basename($.id)" },
    }),
  },
  azurerm_user_assigned_identity: {
    lookup: (identity) => ({
      data: "azurerm_user_assigned_identity",
      arguments: { name: identity.get("name"), resource_group_name: identity.get("resource_group_name") },
      yields: { principal_id: "$.principal_id", client_id: "$.client_id" },
    }),
  },
};
