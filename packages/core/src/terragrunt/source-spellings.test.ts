import { describe, expect, test } from "vitest";
import { inspect } from "../inspect.js";
import { memory } from "../source/files.js";
import { findingsOf, generateBlock, IMPORT } from "./unit.fixture.js";

const REMOTE = '"git::https://example.com/other.git//app?ref=v1"';
const LOCAL = '"../../modules//app"';
const LOCALS = `locals {
  source = get_env("E") == "prod" ? ${REMOTE} : ${LOCAL}
  base = get_env("E") == "prod" ? "git::https://example.com/other.git" : "\${get_repo_root()}/modules"
  sources = { prod = ${REMOTE}, dev = ${LOCAL} }
}
`;

/** The module is whole only with the variable that its unit generates. */
const repository = (source, more = "") => ({
  ".git/HEAD": "",
  "root.hcl": LOCALS + generateBlock("variables.tf", 'variable "name" {}'),
  "modules/app/main.tf": `resource "terraform_data" "app" {}\n${IMPORT}`,
  "live/app/terragrunt.hcl": `include "root" {\n  path = find_in_parent_folders("root.hcl")\n  expose = true\n}
${LOCALS}terraform {\n  source = ${source}\n}\ninputs = { name = "a" }\n${more}`,
});
const inModule = (files, options = {}) => inspect(memory(files), { directory: "modules/app", ...options });

describe("a module is judged through a unit whose source has one local choice", () => {
  test.each([
    `get_env("E") == "prod" ? ${REMOTE} : ${LOCAL}`,
    `get_env("E") == "a" ? ${REMOTE} : get_env("E") == "b" ? ${LOCAL} : ${REMOTE}`,
    `"%{ if get_env("E") == "prod" }git::https://example.com/other.git%{ else }../../modules%{ endif }//app"`,
    "local.source",
    "include.root.locals.source",
    '"${include.root.locals.base}//app"',
    'local.sources[get_env("E")]',
    `lookup(local.sources, get_env("E"), ${REMOTE})`,
    `coalesce(get_env("SOURCE"), ${LOCAL})`,
    '"../../modules//app?ref=${get_env("V")}"',
  ])("%s", (source) => {
    const report = inModule(repository(source)).check();
    expect(findingsOf(report)).toEqual([]);
    expect(report.imports).toMatchObject([{ root: "live/app", id: "a" }]);
  });
});

describe("what a unit may bring to a module is no fault of the module's", () => {
  test.each([
    ['get_env("SOURCE")'],
    ['run_cmd("./source.sh")'],
    ['format("%s//app", get_env("ROOT"))'],
    ['"${get_env("ROOT")}//app"'],
    ['"${get_env("ROOT")}/../modules/app"'],
    ['"../../modules//${get_env("NAME")}"'],
    ['"../../modules//${get_env("NAME", "other")}"'],
    [`get_env("E") == "a" ? ${LOCAL} : "../../modules//other"`],
    ['"git::https://example.com/shop.git//modules/app?ref=v1"'],
    ['"git::https://example.com/shop.git//modules/app?ref=${get_env("V")}"'],
  ])("%s", (source) => {
    const files = repository(source);
    for (const report of [inModule(files).check(), inspect(memory(files)).checkAll()]) {
      expect(findingsOf(report)).toEqual([]);
      expect(report.imports).toMatchObject([{ id: null, complete: false }]);
      expect(report.unchecked.map(({ fix }) => fix)).toContain("Run the check in live/app.");
      expect(report.nextCommand).toBeUndefined();
    }
  });

  test("nor is what an excluded unit brings", () => {
    const files = repository(LOCAL, 'exclude {\n  if = true\n  actions = ["all"]\n}\n');
    expect(findingsOf(inModule(files).check())).toEqual([]);
  });

  test("a fault that no unit can mend is still found", () => {
    const files = { ...repository('get_env("SOURCE")'), "modules/app/again.tf": IMPORT };
    expect(findingsOf(inModule(files).check())).toEqual(["error core/duplicate-target"]);
  });

  test("prune wants the state of each unit that may run it", () => {
    const files = repository('get_env("SOURCE")');
    files["live/other/terragrunt.hcl"] = files["live/app/terragrunt.hcl"];
    const instances = [{ attributes: { id: "a" } }];
    const provider = 'provider["terraform.io/builtin/terraform"]';
    const resources = [{ mode: "managed", type: "terraform_data", name: "app", provider, instances }];
    const state = JSON.stringify({ version: 4, resources });
    const { changes, left } = inModule(files, { state }).prune();
    expect(changes).toEqual([]);
    expect(left[0].fix).toContain("live/other=FILE");
    expect(inModule(files).prune({ states: { "live/app": state, "live/other": state } }).changes).toHaveLength(1);
  });
});

describe("a module that no source can name is a root module", () => {
  test.each([
    '"${get_env("ROOT")}//other"',
    '"../../vendor//${get_env("NAME")}"',
    '"git::https://example.com/other.git//modules/other?ref=${get_env("V")}"',
    '"tfr:///acme/app/aws?version=1.0.0"',
  ])("%s", (source) => {
    expect(findingsOf(inModule(repository(source)).check())).toContain("error core/expression");
  });
});
