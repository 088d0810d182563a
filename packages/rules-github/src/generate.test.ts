import { inspect, memory } from "@tfcustoms/core";
import { expect, test } from "vitest";
import { github } from "./index.js";

const PARENTS = `
resource "github_repository" "shop" { name = "shop" }
resource "github_team" "crew" { name = "Site Crew" }
data "github_repository" "own" { full_name = "acme/docs" }
data "github_repository" "foreign" { full_name = "globex/docs" }
data "github_team" "ops" { slug = "ops" }
provider "github" {
  alias = "globex"
  owner = "globex"
}
resource "github_repository" "foreign" {
  provider = github.globex
  name     = "shop"
}`;

function open(type, body, { version = "6.13.0", settings = "" } = {}) {
  const text = `terraform {
  required_providers {
    github = { source = "integrations/github", version = "${version}" }
  }
}
provider "github" {\n  owner = "acme"\n${settings}\n}${PARENTS}
resource "github_${type}" "a" {\n${body}\n}\n`;
  return { root: inspect(memory({ "main.tf": text }), { packs: [github] }), addresses: [`github_${type}.a`] };
}

function idOf(...given) {
  const { root, addresses } = open(...given);
  return root.ids({ addresses }).ids[0].id;
}

function queryOf(...given) {
  const { root, addresses } = open(...given);
  return root.generate({ addresses }).queries[0].command;
}

test.each([
  ["github_repository.shop.node_id", "shop:main"],
  ["data.github_repository.own.node_id", "docs:main"],
  ["data.github_repository.foreign.node_id", null],
  ["github_repository.foreign.node_id", null],
])("a branch protection on %s has the ID %s", (reference, id) => {
  expect(idOf("branch_protection", `repository_id = ${reference}\npattern = "main"`)).toBe(id);
});

test("a team's slug stands in for its number, where the importer stores the number for it", () => {
  const member = 'team_id = github_team.crew.id\nusername = "ada"';
  expect(idOf("team_membership", member)).toBe("site-crew:ada");
  expect(idOf("team_membership", member, { version: "5.24.0" })).toBeNull();
  expect(
    idOf("team_repository", "team_id = data.github_team.ops.id\nrepository = data.github_repository.own.name"),
  ).toBe("ops:docs");
  expect(idOf("team_settings", "team_id = github_team.crew.id")).toBeNull();
});

test("the query for a deployment policy encodes the environment, and tells a tag from a branch", () => {
  const policy = 'repository = "shop"\nenvironment = "eu/live"\ntag_pattern = "v*"';
  expect(queryOf("repository_environment_deployment_policy", policy)).toBe(
    `gh api --paginate 'repos/acme/shop/environments/eu%2Flive/deployment-branch-policies' --jq '.branch_policies[] | select(.name == "v*" and .type == "tag") | .id'`,
  );
});

test.each([
  ["https://git.example.com/", "git.example.com"],
  ["https://api.example.com/api/v3/", "api.example.com"],
  ["https://api.acme.ghe.com/", "acme.ghe.com"],
  ["http://git.example.com/", undefined],
])("a query for the server %s asks %s", (address, host) => {
  const command = queryOf("organization_ruleset", 'name = "main"', { settings: `base_url = "${address}"` });
  expect(command?.split(" ").slice(2, 4)).toEqual(host && ["--hostname", host]);
});

test.each([
  ["Acme/blog", undefined],
  ["globex/blog", expect.stringContaining("is in owner globex, and the import would look in acme")],
])("the repository %s of an old state is handed over only to its own owner", (fullName, because) => {
  const provider = 'provider["registry.terraform.io/integrations/github"]';
  const instances = [{ attributes: { id: "blog", name: "blog", full_name: fullName } }];
  const resources = [{ mode: "managed", type: "github_repository", name: "a", provider, instances }];
  const { root, addresses } = open("repository", 'name = "blog"');
  const { leftOut } = root.generate({ addresses, fromState: JSON.stringify({ version: 4, resources }) });
  expect(leftOut[0]?.needs[0].because).toEqual(because);
});
