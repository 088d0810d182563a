import { concat, known, unknown, type Subject } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { ASSIGNED_NUMBER } from "../ids/parts.js";
import { importedBy } from "./imported-by.js";
import { ghApi, inOrganization, queryOf, webhookQuery, type Listing } from "./queries.js";

const numbered = (listing: Listing) => () => ({ grammar: githubId(["{id}"]), query: queryOf(listing) });
const REPOSITORY_ROLES: Listing = {
  path: inOrganization("custom-repository-roles"),
  items: ".custom_roles[]",
  field: "name",
};

/** A role that has its number as `role_id` too, which is what its assignments refer to. */
const role = (listing: Listing) => () => ({
  grammar: githubId(["{role_id}"], { parts: { role_id: ASSIGNED_NUMBER } }),
  attributes: { id: (subject: Subject) => subject.attribute("role_id") },
  query: queryOf(listing),
});

/** Organizations, enterprises, apps and users. */
export const organizations: Service = {
  ...importedBy("{owner}:{username}", "github_membership"),
  ...importedBy("{username}", "github_organization_block"),
  ...importedBy("{property_name}", "github_organization_custom_properties"),
  ...importedBy("{role_id}:{team_slug}", "github_organization_role_team"),
  ...importedBy("{team_slug}:{role_id}", "github_organization_role_team_assignment"),
  ...importedBy("{role_id}:{login}", "github_organization_role_user"),
  ...importedBy("{installation_id}", "github_app_installation_repositories"),
  ...importedBy("{installation_id}:{repository}", "github_app_installation_repository"),
  ...importedBy(
    "{enterprise_slug}",
    "github_enterprise_actions_permissions",
    "github_enterprise_actions_workflow_permissions",
    "github_enterprise_security_analysis_settings",
  ),
  github_organization_custom_role: numbered(REPOSITORY_ROLES),
  github_organization_repository_role: role(REPOSITORY_ROLES),
  github_organization_role: role({ path: inOrganization("organization-roles"), items: ".roles[]", field: "name" }),
  github_organization_ruleset: numbered({ path: inOrganization("rulesets"), field: "name" }),
  github_organization_security_manager: numbered({
    path: inOrganization("teams"),
    field: "slug",
    argument: "team_slug",
  }),
  github_organization_webhook: () => ({
    grammar: githubId(["{id}"]),
    queryListsCandidates: () => true,
    query: webhookQuery(inOrganization("hooks")),
  }),
  github_enterprise_actions_runner_group: () => ({
    grammar: githubId(["{enterprise_slug}/{id}"]),
    query: queryOf({
      path: (group) => concat("enterprises/", group.get("enterprise_slug"), "/actions/runner-groups"),
      items: ".runner_groups[]",
      field: "name",
    }),
  }),
  github_user_ssh_key: numbered({ path: () => known("user/keys"), field: "title" }),
  // The read asks for the provider's owner, whatever the ID is.
  github_organization_settings: () => ({
    grammar: githubId(["{id}"], { parts: { id: { assigned: true, mismatch: "ignored" } } }),
    query: (settings) => ghApi(settings, concat("orgs/", settings.provider.scope("owner")), known(".id")),
  }),
  github_enterprise_ip_allow_list_entry: () => ({
    grammar: githubId(["{id}"], { parts: { id: { assigned: true } }, takesNodeId: true }),
  }),
  github_enterprise_organization: () => ({
    grammar: githubId(["{enterprise_slug}/{name}"], {
      parts: {
        enterprise_slug: {
          assigned: true,
          from: () => unknown("the configuration has the enterprise's node ID, and not its slug"),
        },
      },
    }),
  }),
};
