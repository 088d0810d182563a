import { holds, type IdGrammar } from "@tfcustoms/core";
import type { Service } from "@tfcustoms/core/kit";
import { githubId } from "../ids/github-id.js";
import { repositoryBehind, withNameFor } from "../ids/names-for-ids.js";
import { isRepositoryNodeId } from "../ids/node-id.js";
import { isSameName, NAME } from "../ids/parts.js";
import { sourcePath } from "../links.js";
import { importedBy } from "./imported-by.js";
import { inRepository, queryOf } from "./queries.js";

/** The importer takes the repository's name or its node ID. */
const protectionId = (): IdGrammar =>
  githubId(["{repository}:{pattern+}"], {
    takesNodeId: true,
    parts: {
      repository: {
        argument: "repository_id",
        pattern: NAME,
        same: (inId, configured) =>
          isRepositoryNodeId(inId) || isRepositoryNodeId(configured) || isSameName(inId, configured),
      },
    },
  });

/** Branches, and what protects them. */
export const branches: Service = {
  ...importedBy("{repository}", "github_branch_default"),
  ...importedBy("{repository}:{branch}", "github_branch_protection_v3"),
  ...importedBy("{repository}/{id}", "github_repository_tag_protection"),
  github_branch: () => ({
    grammar: githubId(["{repository}:{branch}:{source_branch}", "{repository}:{branch}"]),
    unread: [
      {
        argument: "source_branch",
        when: (branch, parts) =>
          parts.branch !== undefined &&
          parts.source_branch === undefined &&
          holds(branch.get("source_branch"), (name) => name !== "main"),
        because: "the import stores main, unless the ID names the source branch",
        fix: "Add the source branch to the ID, as repository:branch:source_branch.",
      },
    ],
  }),
  github_branch_protection: () => ({
    grammar: withNameFor("repository", protectionId(), (rule) => repositoryBehind(rule, "repository_id")),
    unread: [
      {
        argument: "repository_id",
        when: (rule) => holds(rule.get("repository_id"), (value) => !isRepositoryNodeId(value)),
        because: "the import stores the repository's node ID, and the configuration has its name",
        fix: "Set repository_id to the repository's node_id.",
        link: sourcePath("resource_github_branch_protection.go"),
      },
    ],
  }),
  github_repository_ruleset: () => ({
    grammar: githubId(["{repository}:{id}"]),
    query: queryOf({ path: inRepository("rulesets?includes_parents=false"), field: "name" }),
  }),
};
