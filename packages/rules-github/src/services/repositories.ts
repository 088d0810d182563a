import { concat, firstSet, known, type Fact, type IdGrammar, type IdPart, type Subject } from "@tfcustoms/core";
import { satisfies, type Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { IMPORTED_AS } from "../ids/names-for-ids.js";
import { isSameName, LOGIN, NAME, numberAtEndOfId, withEscapedColons } from "../ids/parts.js";
import { importedBy } from "./imported-by.js";
import { inRepository, queryOf, webhookQuery } from "./queries.js";

const ownerOf = (subject: Subject): Fact => firstSet(subject.get("owner"), subject.provider.scope("owner"));

/** 6.11.0 needs the branch. Since 6.11.1 a file's ID has three parts, and an empty third one stands for the default branch. */
function fileId(version: string): IdGrammar {
  const withBranch = "{repository}/{file=[^:]+}:{branch=[^:]*}";
  if (satisfies(version, "< 6.11.0")) return githubId([withBranch, "{repository}/{file=[^:]+}"]);
  if (satisfies(version, "< 6.11.1")) return githubId([withBranch]);
  const branch: IdPart = {
    from: (file) => firstSet(file.get("branch"), known("")),
    same: (inId, configured) => inId === "" || configured === "",
  };
  const file = satisfies(version, ">= 6.13.0") ? withEscapedColons("file") : {};
  return githubId(["{repository}:{file}:{branch=.*}"], { parts: { file, branch } });
}

/** Repositories, and what they hold. */
export const repositories: Service = {
  github_repository: () => ({
    grammar: githubId(["{repository}"], {
      parts: { repository: { argument: "name", pattern: NAME, same: isSameName } },
    }),
    attributes: { id: (repository) => repository.get("name") },
    imported: (_parts, id) => ({ [IMPORTED_AS]: id }),
    lookup: (repository) => ({
      data: "github_repository",
      arguments: { name: repository.get("name") },
      yields: { node_id: "$.node_id", repo_id: "$.repo_id" },
    }),
  }),
  ...importedBy(
    "{repository}",
    "github_issue_labels",
    "github_repository_collaborators",
    "github_repository_dependabot_security_updates",
    "github_repository_pages",
    "github_repository_topics",
    "github_repository_vulnerability_alerts",
  ),
  ...importedBy("{repository}:{username}", "github_repository_collaborator"),
  ...importedBy("{owner}:{repository}:{property_name}", "github_repository_custom_property"),
  github_issue_label: () => ({
    grammar: githubId(["{repository}:{name+}"], { parts: { name: { same: isSameName } } }),
  }),
  github_issue: () => ({
    grammar: githubId(["{repository}:{number}"]),
    // The API lists pull requests among the issues.
    query: queryOf({
      path: inRepository("issues?state=all"),
      field: "title",
      also: ".pull_request == null",
      prints: "number",
    }),
  }),
  github_repository_file: (version) => ({ grammar: fileId(version) }),
  github_release: () => ({
    grammar: githubId(["{repository}:{id}"]),
    unread: [{ argument: "discussion_category_name", because: "GitHub does not return it" }],
    query: queryOf({ path: inRepository("releases"), field: "tag_name" }),
  }),
  github_repository_webhook: () => ({
    grammar: githubId(["{repository}/{id}"]),
    queryListsCandidates: () => true,
    query: webhookQuery(inRepository("hooks")),
  }),
  github_repository_autolink_reference: () => ({
    // The importer takes a key prefix in place of the number.
    grammar: githubId(["{repository}/{id}"], { alsoAccepts: ["{repository}/{_}"] }),
    query: queryOf({ path: inRepository("autolinks"), field: "key_prefix" }),
  }),
  github_repository_deploy_key: () => ({
    grammar: githubId(["{repository}:{key_id}"], { parts: { key_id: numberAtEndOfId("key_id") } }),
    query: queryOf({ path: inRepository("keys"), field: "title" }),
  }),
  github_repository_milestone: () => ({
    grammar: githubId(["{owner}/{repository}/{number}"], { parts: { owner: LOGIN } }),
    query: queryOf({
      path: (milestone) =>
        concat("repos/", ownerOf(milestone), "/", milestone.get("repository"), "/milestones?state=all"),
      field: "title",
      prints: "number",
    }),
  }),
  github_repository_pull_request: () => ({
    grammar: githubId(["{owner}:{base_repository}:{number}"], {
      parts: { owner: { ...LOGIN, from: ownerOf } },
    }),
    unread: [{ argument: "owner" }],
    // Another pull request may come from the same branch, or from a fork's branch of that name.
    queryListsCandidates: () => true,
    query: queryOf({
      path: (request) => concat("repos/", ownerOf(request), "/", request.get("base_repository"), "/pulls?state=all"),
      field: "head.ref",
      argument: "head_ref",
      prints: "number",
    }),
  }),
};
