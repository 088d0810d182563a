import { concat, known, unknown } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { ASSIGNED_NUMBER } from "../ids/parts.js";
import { importedBy } from "./imported-by.js";
import { ghApi, inOrganization, queryOf, webhookQuery, type Listing } from "./queries.js";

const numbered = (listing: Listing) => () => ({ grammar: githubId(["{id}"]), query: queryOf(listing) });
const repositoryRole = numbered({
  path: inOrganization("custom-repository-roles"),
  items: ".custom_roles[]",
  field: "name",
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
  ...importedBy("{id}", "github_organization_project", "github_project_column"),
  ...importedBy("{enterprise_slug}/{id}", "github_enterprise_actions_runner_group"),
  ...importedBy(
    "{enterprise_slug}",
    "github_enterprise_actions_permissions",
    "github_enterprise_actions_workflow_permissions",
    "github_enterprise_security_analysis_settings",
  ),
  github_organization_custom_role: repositoryRole,
  github_organization_repository_role: repositoryRole,
  github_organization_role: numbered({ path: inOrganization("organization-roles"), items: ".roles[]", field: "name" }),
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
  github_user_ssh_key: numbered({ path: () => known("user/keys"), field: "title" }),
  // The read asks for the provider's owner, whatever the ID is.
  github_organization_settings: () => ({
    grammar: githubId(["{id}"], { parts: { id: { assigned: true, mismatch: "ignored" } } }),
    query: (settings) => ghApi(settings, concat("orgs/", settings.provider.scope("owner")), known(".id")),
  }),
  github_project_card: () => ({ grammar: githubId(["{card_id}"], { parts: { card_id: ASSIGNED_NUMBER } }) }),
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
