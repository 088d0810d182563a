import { firstSet, known, valueOf, type IdGrammar, type Subject, type UnreadArgument } from "@tfcustoms/core";
import { satisfies, type Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { numberAtEndOfId, withEscapedColons } from "../ids/parts.js";
import { importedBy } from "./imported-by.js";
import { inOrganization, policiesOfEnvironment, queryOf } from "./queries.js";

/** The ID of something in an environment. Since 6.10.0, a colon in the environment's name is escaped. */
function inEnvironment(form: string, version: string): IdGrammar {
  const environment = satisfies(version, ">= 6.10.0") ? withEscapedColons("environment") : {};
  return githubId([form], { parts: { environment, policy_id: numberAtEndOfId("policy_id") } });
}

/** 6.11.0 changed the separator from a slash to a colon. */
const repositorySecret = (version: string) => ({
  grammar: githubId([satisfies(version, ">= 6.11.0") ? "{repository}:{secret_name}" : "{repository}/{secret_name}"]),
});

/** `destroy_on_drift` is true by default. It forces a replacement from 6.7.4 on, but not in 6.8.0 and 6.8.1. */
const destroyOnDrift = (mendedIn: string): UnreadArgument => ({
  argument: "destroy_on_drift",
  when: (secret) => valueOf(firstSet(secret.get("destroy_on_drift"), known("true"))) === "true",
  versions: `>= 6.7.4, != 6.8.0, != 6.8.1, < ${mendedIn}`,
  because: "the import does not read it, so it differs even at its default",
});

/** A branch and a tag may have a policy with the same pattern. An older server has no tags here, and names no type. */
function policyQuery(policy: Subject, environment: string, pattern: string) {
  return queryOf({
    path: policiesOfEnvironment(environment),
    items: ".branch_policies[]",
    field: "name",
    argument: pattern,
    also: pattern === "tag_pattern" ? '.type == "tag"' : '.type != "tag"',
  })(policy);
}

/** Actions, Dependabot and Codespaces: their secrets, variables, environments and runners. */
export const actions: Service = {
  ...importedBy(
    "{secret_name}",
    "github_actions_organization_secret_repositories",
    "github_codespaces_organization_secret",
    "github_codespaces_organization_secret_repositories",
    "github_codespaces_user_secret",
    "github_dependabot_organization_secret",
    "github_dependabot_organization_secret_repositories",
  ),
  ...importedBy(
    "{secret_name}:{repository_id}",
    "github_actions_organization_secret_repository",
    "github_dependabot_organization_secret_repository",
  ),
  ...importedBy(
    "{variable_name}",
    "github_actions_organization_variable",
    "github_actions_organization_variable_repositories",
  ),
  ...importedBy("{variable_name}:{repository_id}", "github_actions_organization_variable_repository"),
  ...importedBy("{repository}:{variable_name}", "github_actions_variable"),
  ...importedBy("{repository}/{secret_name}", "github_codespaces_secret"),
  ...importedBy(
    "{owner}",
    "github_actions_organization_oidc_subject_claim_customization_template",
    "github_actions_organization_permissions",
  ),
  ...importedBy("{organization_slug}", "github_actions_organization_workflow_permissions"),
  ...importedBy(
    "{repository}",
    "github_actions_repository_access_level",
    "github_actions_repository_oidc_subject_claim_customization_template",
    "github_actions_repository_permissions",
    "github_workflow_repository_permissions",
  ),
  github_actions_secret: (version) => ({ ...repositorySecret(version), unread: [destroyOnDrift("6.11.0")] }),
  github_actions_organization_secret: () => ({
    grammar: githubId(["{secret_name}"]),
    unread: [destroyOnDrift("6.9.1")],
  }),
  github_dependabot_secret: repositorySecret,
  github_actions_environment_secret: (version) => ({
    grammar: inEnvironment("{repository}:{environment}:{secret_name}", version),
    changedIn: "6.11.0",
    instead:
      "Upgrade the provider to 6.11.0, or apply the resource, which overwrites the secret with the configured value.",
  }),
  github_actions_environment_variable: (version) => ({
    grammar: inEnvironment("{repository}:{environment}:{variable_name}", version),
  }),
  github_repository_environment: (version) => ({ grammar: inEnvironment("{repository}:{environment+}", version) }),
  github_repository_environment_deployment_policy: (version) => ({
    grammar: inEnvironment("{repository}:{environment}:{policy_id}", version),
    unread: ["repository", "environment"].map((argument) => ({
      argument,
      versions: "< 6.10.0",
      fix: "Upgrade the provider to 6.10.0, or list repository and environment in ignore_changes.",
    })),
    query: (policy) =>
      policyQuery(
        policy,
        "environment",
        policy.get("tag_pattern").kind === "absent" ? "branch_pattern" : "tag_pattern",
      ),
  }),
  github_repository_deployment_branch_policy: () => ({
    grammar: githubId(["{repository}:{environment_name}:{id}"]),
    query: (policy) => policyQuery(policy, "environment_name", "name"),
  }),
  github_actions_runner_group: () => ({
    grammar: githubId(["{id}"]),
    query: queryOf({ path: inOrganization("actions/runner-groups"), items: ".runner_groups[]", field: "name" }),
  }),
  github_actions_hosted_runner: () => ({
    grammar: githubId(["{id}"]),
    query: queryOf({ path: inOrganization("actions/hosted-runners"), items: ".runners[]", field: "name" }),
  }),
};
