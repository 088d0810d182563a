import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "./index.js";

const of = (type, body, id, more = {}) => ({
  name: `${type} ${id} ${more.provider ?? ""}`,
  hcl: `provider "github" {\n  owner = "acme"\n}\nresource "github_${type}" "a" {\n${body}\n}\n`,
  to: `github_${type}.a`,
  id,
  provider: "6.13.0",
  ...more,
});
const suggests = (suggestedId, provider = "6.13.0") => ({ provider, expect: { severity: "error", suggestedId } });
const SECRET = 'repository = "shop"\nsecret_name = "KEY"';
const FILE = 'repository = "shop"\nfile = "docs/a.md"';

testRule(test, "core/id-format", {
  pack: github,
  flagged: [
    of("repository", 'name = "shop"', "acme/shop", suggests("shop")),
    of("repository", 'name = "shop"', "https://github.com/acme/shop", suggests("shop")),
    of("repository", 'name = "shop"', "globex/shop", { expect: { message: /configuration of its own/ } }),
    of("repository", 'name = "shop"', "R_kgDOHxYzAb", suggests("shop")),
    of("team", 'name = "Site Crew"', "T_kwDOAbCdEf", suggests("site-crew")),
    of(
      "branch_protection",
      'repository_id = "R_kgDOHxYzAb"\npattern = "main"',
      "acme/shop:main",
      suggests("shop:main"),
    ),
    of("team", 'name = "Site Crew"', "Site Crew", suggests("site-crew")),
    of("team", 'name = "R&D"', "R&D", { expect: { severity: "error", message: /display name/ } }),
    of("team_membership", 'team_id = "1234"\nusername = "ada"', "Site Crew:ada", suggests("site-crew:ada")),
    of("organization_role_team", 'role_id = 7\nteam_slug = "site-crew"', "7:Site Crew", suggests("7:site-crew")),
    of("membership", 'username = "ada"', "ada", suggests("acme:ada")),
    of("membership", 'username = "ada"', "globex:ada", { expect: { severity: "warning" } }),
    of("actions_secret", SECRET, "shop/KEY", suggests("shop:KEY")),
    of("actions_secret", SECRET, "shop:KEY", suggests("shop/KEY", "6.10.2")),
    of("repository_file", FILE, "shop/docs/a.md", suggests("shop:docs/a.md:")),
    of("repository_file", FILE, "acme/shop/docs/a.md", suggests("shop/docs/a.md", "5.45.0")),
    of("repository_environment", 'repository = "shop"\nenvironment = "eu:live"', "shop", suggests("shop:eu??live")),
    of("repository_webhook", 'repository = "shop"', "1234", suggests("shop/1234")),
  ],
  clear: [
    of("repository", 'name = "shop"', "shop"),
    of("team", 'name = "Site Crew"', "1234"),
    of("team", 'name = "site_crew"', "site_crew"),
    of("branch_protection", 'repository_id = "R_kgDOHxYzAb"\npattern = "release/*"', "R_kgDOHxYzAb:release/*"),
    of("repository_file", 'repository = "acme"\nfile = "acme/a.md"', "acme/acme/a.md", { provider: "5.45.0" }),
  ],
});

const OF_TEAM = 'team_id = github_team.t.id\nusername = "bob"\n}\nresource "github_team" "t" {\nname = "Site Crew"';
const RENAMED_TEAM = `${OF_TEAM}\n}\nimport {\nto = github_team.t\nid = "old-crew"`;

testRule(test, "core/id-mismatch", {
  pack: github,
  flagged: [
    of("team_membership", OF_TEAM, "other-team:bob", { expect: { suggestedId: "site-crew:bob" } }),
    of("team_membership", OF_TEAM, "bob:site-crew", { expect: { suggestedId: "site-crew:bob" } }),
  ],
  clear: [
    of("team_membership", OF_TEAM, "site-crew:bob"),
    of("team_membership", OF_TEAM, "1234:bob"),
    of("team_membership", RENAMED_TEAM, "old-crew:bob"),
  ],
});

testRule(test, "core/replace-after-import", {
  pack: github,
  flagged: [
    of("branch_protection", 'repository_id = "shop"\npattern = "main"', "shop:main"),
    of("team_repository", 'team_id = "crew"\nrepository = "shop"', "crew:shop"),
    of("branch", 'repository = "shop"\nbranch = "next"\nsource_branch = "trunk"', "shop:next"),
    of("codespaces_secret", `${SECRET}\nplaintext_value = "x"`, "shop/KEY"),
    of("team_members", 'team_id = "crew"', "crew", { provider: "6.10.2" }),
    of("team_settings", 'team_id = "1234"', "crew"),
    of("team_settings", 'team_id = "crew"', "1234"),
    of("team_settings", 'team_id = github_team.a.id\n}\nresource "github_team" "a" {', "crew"),
    of("actions_secret", SECRET, "shop/KEY", { provider: "6.10.2" }),
    of("actions_organization_secret", 'secret_name = "KEY"', "KEY", { provider: "6.9.0" }),
    of("repository_environment_deployment_policy", 'repository = "shop"', "shop:live:5", { provider: "6.6.0" }),
    of("release", 'discussion_category_name = "News"', "shop:5"),
  ],
  clear: [
    of("team_members", 'team_id = "crew"', "crew"),
    of("team_settings", 'team_id = "crew"', "crew"),
    of("team_settings", 'team_id = github_team.a.slug\n}\nresource "github_team" "a" {', "crew"),
    of("actions_secret", SECRET, "shop/KEY", { provider: "6.8.1" }),
    of("actions_secret", `${SECRET}\ndestroy_on_drift = false`, "shop/KEY", { provider: "6.10.2" }),
    of("actions_organization_secret", 'secret_name = "KEY"', "KEY", { provider: "6.9.1" }),
    of("repository_environment_deployment_policy", 'repository = "shop"', "shop:live:5", { provider: "6.10.0" }),
    of("branch_protection", 'repository_id = "R_kgDOHxYzAb"\npattern = "main"', "shop:main"),
    of("team_repository", 'team_id = "1234"\nrepository = "shop"', "crew:shop"),
    of("branch", 'repository = "shop"\nbranch = "next"\nsource_branch = "trunk"', "shop:next:trunk"),
  ],
});

testRule(test, "core/not-importable", {
  pack: github,
  flagged: [of("project_column", "", "1234", { provider: "6.10.0" })],
  clear: [of("project_column", "", "1234", { provider: "6.8.3" })],
});

testRule(test, "core/provider-missing", {
  pack: github,
  base: {
    hcl: 'provider "github" {\n  owner = "acme"\n}\nmodule "a" {\n  source = "./a"\n}\n',
    files: { "a/main.tf": 'resource "github_repository" "a" {}\n' },
    to: "module.a.github_repository.a",
    id: "shop",
  },
  flagged: [{ name: "a module gets hashicorp/github, without the owner" }],
  clear: [{ name: "the environment names the owner for both", env: { GITHUB_OWNER: "acme" } }],
});

testRule(test, "core/id-mismatch", {
  pack: github,
  flagged: [of("repository_environment", 'repository = "shop"\nenvironment = "prod:eu"', "shop:prod:us")],
  clear: ["shop:prod:eu", "shop:prod??eu"].map((id) =>
    of("repository_environment", 'repository = "shop"\nenvironment = "prod:eu"', id),
  ),
});
