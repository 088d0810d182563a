import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { defineId, definePack, inspect, lazyPack, memory, packs } from "../src/index.js";
import { ROOT } from "./support/run.js";

test("every pack in the repository ships, under the name and sources that it declares", () => {
  const folders = fs.readdirSync(path.join(ROOT, "packages")).filter((name) => name.startsWith("rules-"));
  // The Azure package holds a second pack, for azuread.
  expect(packs.map(({ name }) => `rules-${name}`).sort()).toEqual([...folders, "rules-azuread"].sort());
  for (const pack of packs) expect(pack.lazySources).toEqual(pack.provider.sources);
});

test("a pack is loaded only where its provider appears", () => {
  const loaded = [];
  const watched = packs.map((pack) => lazyPack(pack.name, pack.lazySources, () => (loaded.push(pack.name), pack)));
  const hcl = 'resource "aws_iam_role" "a" {\nname = "a"\n}\nimport {\nto = aws_iam_role.a\nid = "b"\n}\n';
  const inspection = inspect(memory({ "main.tf": hcl }), { packs: watched, given: { "aws.region": "eu-west-1" } });
  expect(inspection.check().findings.map(({ rule }) => rule)).toContain("core/id-mismatch");
  inspection.generate();
  inspection.providers();
  expect(loaded).toEqual(["aws"]);
});

test.each([
  ["github", []],
  ["house", ["core/id-format"]],
])("a user's pack named %s replaces the shipped one of that name, or else lies over it", (name, rules) => {
  const type = (each) => (each === "github_repository" ? { id: defineId(["{org}/{name}"]) } : undefined);
  const own = definePack({ name, provider: { sources: ["hashicorp/github"], type } });
  const block = (to) => `resource "${to}" "a" {}\nimport {\nto = ${to}.a\nid = "acme/shop"\n}\n`;
  const files = memory({ "main.tf": block("github_repository") + block("github_branch") });
  const { findings } = inspect(files, { packs: [...packs, own] }).check();
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
