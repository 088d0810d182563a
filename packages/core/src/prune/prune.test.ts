import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, importBlock, open, stateOf } from "../../../../test/support/hcl.js";
import { folder, run, runJson } from "../../../../test/support/run.js";
import { GENERATED_HEADER } from "../generate/generated-file.js";

const GROUP = "aws_cloudwatch_log_group.app";
const MAIN = `${AWS}resource "aws_cloudwatch_log_group" "app" {\n  name = "app"\n}\n`;
const BLOCK = importBlock(GROUP, "app");
const HELD = stateOf({ [GROUP]: { id: "app", name: "app" } });
const EMPTY = stateOf({});
const S3 = 'terraform {\n  backend "s3" {}\n}\n';
const ROOT = { "main.tf": MAIN, "imports.tf": BLOCK, "terraform.tfstate": HELD };
const REMOTE = { "main.tf": MAIN + S3, "imports.tf": BLOCK };

const prune = (files, options, states) => open(files, { ...options, namesFlags: true }).prune({ states });
const actions = ({ changes }) => changes.map(({ action, file }) => `${action} ${file}`);
const removed = ({ done }) => done.map(({ address }) => address);
const DELETED = ["delete imports.tf"];

function expectLeft(result, words) {
  expect(result.changes).toEqual([]);
  expect(result.left.map(({ message, fix }) => `${message} ${fix}`)).toEqual([expect.stringContaining(words)]);
}

describe("a block", () => {
  test("goes with the file that it leaves empty, and with our own comments", () => {
    const text = `${GENERATED_HEADER}\n\n# tfcustoms-ignore core/id-format: fine\n${BLOCK}`;
    expect(actions(prune({ ...ROOT, "imports.tf": text }))).toEqual(DELETED);
  });

  test.each([
    ["not in state", EMPTY, "yet to import"],
    ["tainted", HELD.replace('"attributes"', '"status": "tainted", "attributes"'), "tainted"],
    ["another one", stateOf({ [GROUP]: { id: "other", name: "other" } }), "another object"],
  ])("stays where its object is %s", (_, state, words) => {
    expectLeft(prune({ ...ROOT, "terraform.tfstate": state }), words);
  });

  test("follows moved, from either end", () => {
    const moved = `moved {\n  from = aws_cloudwatch_log_group.old\n  to = ${GROUP}\n}\n`;
    const files = { ...ROOT, "main.tf": MAIN + moved };
    expect(actions(prune({ ...files, "terraform.tfstate": HELD.replace('"app"', '"old"') }))).toEqual(DELETED);
    expect(actions(prune({ ...files, "imports.tf": importBlock("aws_cloudwatch_log_group.old", "app") }))).toEqual(
      DELETED,
    );
  });

  test("with for_each needs every instance, and at least one", () => {
    const files = (keys) => ({
      "main.tf": 'variable "keys" {}\nresource "terraform_data" "a" {\n  for_each = toset(["x", "y"])\n}\n',
      "imports.tf": `import {\n  for_each = toset(${keys})\n  to = terraform_data.a[each.key]\n  id = each.key\n}\n`,
      "terraform.tfstate": stateOf({ 'terraform_data.a["x"]': { id: "x" } }),
    });
    expect(actions(prune(files('["x"]')))).toEqual(DELETED);
    expectLeft(prune(files('["x", "y"]')), 'terraform_data.a["y"]');
    expectLeft(prune(files("[]")), "no instances");
    expectLeft(prune(files("var.keys")), "cannot be worked out");
  });

  test("stays while a plan still imports its object", () => {
    const object = { address: GROUP, mode: "managed", type: "aws_cloudwatch_log_group", name: "app" };
    const values = { id: "app", name: "app" };
    const plan = (importing) =>
      JSON.stringify({
        format_version: "1.2",
        terraform_version: "1.9.8",
        planned_values: {},
        prior_state: { values: { root_module: { resources: [{ ...object, values }] } } },
        resource_changes: [{ ...object, change: { actions: ["no-op"], before: values, after: values, importing } }],
      });
    expect(actions(prune(REMOTE, { plan: plan(undefined) }))).toEqual(DELETED);
    expectLeft(prune(REMOTE, { plan: plan({ id: "app" }) }), "yet to import");
  });

  test("gets one note from check", () => {
    const notes = (files) =>
      open(files)
        .check()
        .findings.filter(({ rule }) => rule === "core/leftover-import");
    expect(notes({ ...ROOT, "more.tf": BLOCK })).toMatchObject([{ severity: "info" }]);
    expect(notes({ ...ROOT, "terraform.tfstate": EMPTY })).toEqual([]);
  });
});

describe("lookups", () => {
  const LOOKUP = `data "a_b" "parent" {}\ndata "a_b" "idle" {}\ndata "a_b" "child" {\n  of = data.a_b.parent.id\n}
locals {\n  id = data.a_b.child.id\n}\nimport {\n  to = ${GROUP}\n  id = local.id\n}\n`;
  const files = { ...ROOT, "imports.tf": LOOKUP };

  test("go with the block, through each other", () => {
    const result = prune(files);
    expect(removed(result)).toEqual([GROUP, "local.id", "data.a_b.child", "data.a_b.parent"]);
    expect(Buffer.from(result.changes[0].content).toString()).toBe('data "a_b" "idle" {}\n');
  });

  test.each([
    ["other.tf", 'output "o" {\n  value = data.a_b.parent.id\n}\n'],
    ["other.tf", 'check "c" {\n  assert {\n    condition = data.a_b.parent.ok\n    error_message = "no"\n  }\n}\n'],
    ["other.tf.json", '{"resource": {"terraform_data": {"t": {"depends_on": ["data.a_b.parent"]}}}}'],
    ["override.tf", 'data "a_b" "parent" {\n  x = 1\n}\n'],
    ["tests/a.tftest.hcl", 'run "r" {\n  assert {\n    condition = data.a_b.parent.ok\n  }\n}\n'],
  ])("stay where %s needs them", (name, text) => {
    expect(removed(prune({ ...files, [name]: text }))).toEqual([GROUP, "local.id", "data.a_b.child"]);
  });
});

describe("every environment must be seen", () => {
  const ENVIRONMENTS = {
    ...REMOTE,
    "variables.tf": 'variable "stage" {}\n',
    "env/dev.tfvars": 'stage = "dev"\n',
    "env/prod.tfvars": 'stage = "prod"\n',
  };

  test("a backend's state", () => {
    expectLeft(prune(REMOTE), "state pull | tfcustoms prune --state -");
    expect(actions(prune(REMOTE, { state: HELD }))).toEqual(DELETED);
  });

  test("each variables file, whichever is chosen", () => {
    expectLeft(prune(ENVIRONMENTS, { state: HELD }), "--state dev=FILE --state prod=FILE");
    expectLeft(prune(ENVIRONMENTS, { state: HELD, environment: "dev" }), "pass --state prod=FILE.");
    expectLeft(
      prune(ENVIRONMENTS, { state: HELD, variables: [{ file: "env/dev.tfvars" }] }),
      "pass --state prod=FILE.",
    );
    expectLeft(prune(ENVIRONMENTS, {}, { dev: HELD, prod: EMPTY }), "the state of prod");
    expect(actions(prune(ENVIRONMENTS, {}, { dev: HELD, prod: HELD }))).toEqual(DELETED);
  });

  test("each local workspace", () => {
    const other = "terraform.tfstate.d/prod/terraform.tfstate";
    expectLeft(prune({ ...ROOT, [other]: EMPTY }), "the state of prod");
    expectLeft(prune({ ...ROOT, [other]: EMPTY }, { state: HELD, workspace: "default" }), "the state of prod");
    expectLeft(prune({ "main.tf": MAIN, "imports.tf": BLOCK, [other]: EMPTY }, { state: HELD }), "the state of prod");
    expect(actions(prune({ "main.tf": MAIN, "imports.tf": BLOCK, [other]: HELD }))).toEqual(DELETED);
  });

  test("the workspaces of a backend", () => {
    const files = { ...REMOTE, "name.tf": "locals {\n  stage = terraform.workspace\n}\n" };
    expectLeft(prune(files, { state: HELD }), "--state WORKSPACE=FILE");
    expect(actions(prune(files, {}, { blue: HELD, green: HELD }))).toEqual(DELETED);
  });

  test("each Terragrunt unit that shares the module", async () => {
    const unit = 'terraform {\n  source = "../../app"\n}\n';
    const directory = folder({
      ".git/HEAD": "",
      "app/main.tf": MAIN + S3,
      "app/imports.tf": BLOCK,
      "live/dev/terragrunt.hcl": unit,
      "live/prod/terragrunt.hcl": unit,
      "held.json": HELD,
    });
    const inUnit = await runJson(directory, ["prune", "--chdir", "live/dev", "--state", "../../held.json"]);
    expectLeft(inUnit, "other units may run");
    const dev = ["prune", "--chdir", "app", "--state", "../live/dev=../held.json"];
    expectLeft(await runJson(directory, dev), "--state ../live/prod=FILE");
    expect(actions(await runJson(directory, [...dev, "--state", "../live/prod=../held.json"]))).toEqual(DELETED);
  });
});

describe("the command", () => {
  test("keeps every other byte, prints no secret, and changes nothing the second time", async () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const kept = `${MAIN}\nlocals {\n  password = "PLANTED-1"\n}\n\n# Mine.\n`;
    const lookup = 'data "a_b" "c" {\n  token = "PLANTED-2" # PLANTED-3\n}\n';
    const before = windows(`${kept}${lookup}import {\n  to = ${GROUP}\n  id = "PLANTED-4\${data.a_b.c.id}"\n}\n`);
    const directory = folder({ "main.tf": before, "terraform.tfstate": HELD });
    const read = () => fs.readFileSync(path.join(directory, "main.tf"), "utf8");

    for (const format of ["text", "json"]) {
      const { stdout } = await run(directory, ["prune", "--dry-run", "--format", format]);
      expect(stdout).toContain("data.a_b.c");
      expect(stdout).not.toContain("PLANTED");
    }
    expect(read()).toBe(before);
    expect((await run(directory, ["prune"])).status).toBe(0);
    expect(read()).toBe(windows(kept));
    expect(await runJson(directory, ["prune"])).toMatchObject({ status: 0, changes: [] });
  });

  test("leaves a linked file, which other roots may share", async () => {
    const directory = folder({ "a/main.tf": MAIN, "a/terraform.tfstate": HELD, "imports.tf": BLOCK });
    fs.symlinkSync("../imports.tf", path.join(directory, "a/imports.tf"));
    expectLeft(await runJson(directory, ["prune", "--chdir", "a"]), "is a link");
  });

  test("refuses a file that does not parse, which may hide a reference", async () => {
    expect((await run(folder({ ...ROOT, "broken.tf": "locals {" }), ["prune"])).status).toBe(2);
  });
});
