import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, importBlock, PROBE, stateOf } from "./support/hcl.js";
import { folder, ROOT, run, runJson } from "./support/run.js";

const NAMED = `${AWS}variable "name" {}\nresource "aws_cloudwatch_log_group" "a" {\n  name = var.name\n}\n`;
const COMMAND = ["aws_cloudwatch_log_group.a", "app"];

describe("a job that cannot be done is one line and exit status 2", () => {
  test.each([
    [["check", "--recursiv"], "Did you mean --recursive?"],
    [["check", "--token=hunter2"], "There is no flag --token."],
    [["chekc"], "Did you mean check?"],
    [["providers", "--fix"], "providers has no flag --fix"],
    [["check", "--chdir", "nowhere"], "does not exist"],
    [["check", "--chdir", "empty"], "holds no Terraform configuration"],
    [["check", "--state", "nothing.tfstate"], "nothing.tfstate does not exist"],
    [["check", "--state", "empty/file"], "empty/file is empty"],
    [["check", "--var-file", "nothing.tfvars"], "nothing.tfvars does not exist"],
    [["check", "--var", "hunter2"], "--var takes NAME=VALUE."],
    [["check", "--engine", "terraform-1.5"], "not of the form"],
    [["check", "--format", "xml"], "one of text, json"],
    [["check", "--state"], "needs a value"],
    [["check", "a.b"], "both ADDRESS and ID"],
    [["check", "-config=", "a.b", "c"], "dead end"],
    [["check", "--pack", "./nothing.mjs"], "cannot be loaded"],
    [["providers", "a_b.nothing"], "no instance at a_b.nothing"],
    [["rules", "core/id-formt"], "Did you mean core/id-format?"],
  ])("%j", async (args, message) => {
    const { status, stdout, stderr } = await run(folder({ "main.tf": PROBE, "empty/file": "" }), args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^tfcustoms: (?!.*hunter2).*\n$/);
  });
});

describe("it stands where `terraform import` stood", () => {
  const directory = () => folder({ "main.tf": NAMED, "my vars.tfvars": 'name = "app"' });

  test.each([
    [["-var-file=my vars.tfvars", "-lock=false", "-input=false", "-parallelism", "2", "-no-color"], {}],
    [["-var", "name=app", "-state=unwritten.tfstate"], {}],
    [[], { TF_VAR_name: "app" }],
    [[], { TF_CLI_ARGS_import: `-var-file="my vars.tfvars"` }],
    [["--var=name=app"], { TF_CLI_ARGS: "-var name=other" }],
  ])("%j with %j", async (flags, env) => {
    expect(await runJson(directory(), ["check", ...flags, ...COMMAND], env)).toMatchObject({
      verdict: "clear",
      status: 0,
    });
  });

  test("the arguments of plan do not reach the command", async () => {
    expect((await runJson(directory(), ["check", ...COMMAND], { TF_CLI_ARGS_plan: "-var name=app" })).verdict).toBe(
      "blocked",
    );
  });

  test("one of the engine's flags after the ID is a finding, and ours go anywhere", async () => {
    const { findings } = await runJson(directory(), ["check", ...COMMAND, "-lock=false", "--var", "name=app"]);
    expect(findings.map(({ rule }) => rule)).toEqual(["core/command-line"]);
  });
});

describe("exit status", () => {
  const risky = { "main.tf": NAMED + importBlock(COMMAND[0], "other"), "terraform.tfvars": 'name = "app"' };
  const unchecked = { "main.tf": `terraform {\n  backend "s3" {}\n}\n${PROBE}` };

  test.each([
    [risky, [], 1],
    [risky, ["--fail-on", "blocked"], 0],
    [{ ...risky, "tfcustoms.config.json": '{ "failOn": "blocked" }' }, [], 0],
    [{ ...risky, "tfcustoms.config.json": '{ "severity": { "core/id-mismatch": "off" } }' }, [], 0],
    [unchecked, [], 0],
    [unchecked, ["--fail-on", "unchecked"], 1],
  ])("case %#", async (files, flags, status) => {
    expect((await run(folder(files), ["check", ...flags])).status).toBe(status);
  });

  test("a rule that throws gives 2, beside the other findings", async () => {
    const pack =
      'export default { apiVersion: 1, name: "acme", rules: [{ name: "bad", severity: "error", why: "", graph() { throw new Error("oops"); } }] };';
    const { status, stdout } = await run(folder({ ...risky, "pack.mjs": pack }), ["check", "--pack", "./pack.mjs"]);
    expect(status).toBe(2);
    expect(stdout).toMatch(/core\/id-mismatch[^]*The rule acme\/bad threw: Error: oops/);
  });
});

describe("tfcustoms.config.json", () => {
  test.each([
    ['{ "severty": {} }', 'did you mean "severity"?'],
    ['{ "severity": { "core/id-format": "warn" } }', 'severity["core/id-format"] must be one of'],
    ['{ "severity": { "core/id-formt": "off" } }', 'did you mean "core/id-format"?'],
    ['{ "varFiles": [1] }', "varFiles[0] must be a string"],
    ['{ "packs": ["./run-me.js"] }', "loads no code"],
    ['{\n  "failOn": "risky",\n}', "tfcustoms.config.json:3 is not valid JSON"],
  ])("%s names the mistake", async (settings, message) => {
    const { status, stderr } = await run(folder({ "main.tf": PROBE, "tfcustoms.config.json": settings }), ["check"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test("the nearest one above applies, and its exclusions are from its own folder", async () => {
    const directory = folder({
      "tfcustoms.config.json": '{ "exclude": ["infra/old"] }',
      "infra/old/main.tf": "{",
      "infra/new/main.tf": PROBE,
    });
    expect(
      (await runJson(directory, ["check", "--recursive", "--chdir", "infra"])).basis.map(({ root }) => root),
    ).toEqual(["new"]);
  });
});

describe("output", () => {
  const broken = path.join(ROOT, "examples/shop/broken");

  test("colour follows the terminal, NO_COLOR and FORCE_COLOR", async () => {
    const envs = [{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }];
    const outputs = await Promise.all(envs.map((env) => run(broken, ["check"], env)));
    expect(outputs.map(({ stdout }) => stdout.includes("\x1b["))).toEqual([false, true, false]);
    expect(outputs[0].stdout).toMatch(/\nNot checked: .*\n$/);
  });

  test.each(["check", "providers", "id", "generate", "explain", "graph", "rules"])(
    "%s --help has examples",
    async (name) => {
      expect((await run(broken, [name, "--help"])).stdout).toMatch(new RegExp(`Examples:\\n.*tfcustoms ${name}`));
    },
  );

  test("the ID of one instance stands alone", async () => {
    expect((await run(broken, ["id", "aws_lambda_permission.api"])).stdout).toBe("corner-shop-checkout/AllowApi\n");
  });

  test("generate prints only the blocks, and --out never overwrites", async () => {
    const directory = folder({ "main.tf": NAMED, "terraform.tfvars": 'name = "app"', "taken.tf": "# mine\n" });
    const printed = await run(directory, ["generate"]);
    expect(printed.stdout).toBe(importBlock(...COMMAND));
    expect(printed.stderr.replaceAll("\n", " ")).toMatch(/workspace default.*variables from terraform\.tfvars/);
    expect((await run(directory, ["generate", "--out", "taken.tf"])).status).toBe(2);
    expect((await run(directory, ["generate", "--out", "imports.tf"])).status).toBe(0);
    expect(["taken.tf", "imports.tf"].map((name) => fs.readFileSync(path.join(directory, name), "utf8"))).toEqual([
      "# mine\n",
      expect.stringMatching(/^# Written by tfcustoms generate\..*\n\nimport \{/),
    ]);
  });

  test("the old side's blocks go to their own file", async () => {
    const old = stateOf({ "aws_cloudwatch_log_group.was": { id: "app", name: "app" } });
    const directory = folder({ "main.tf": NAMED, "terraform.tfvars": 'name = "app"', "old.tfstate": old });
    const flags = [
      "--from-state",
      "old.tfstate",
      "--map",
      "aws_cloudwatch_log_group.was=aws_cloudwatch_log_group.a",
      "--removed-out",
      "removed.txt",
    ];
    expect((await run(directory, ["generate", ...flags])).stdout).toBe(importBlock(...COMMAND));
    expect(fs.readFileSync(path.join(directory, "removed.txt"), "utf8")).toContain(
      "from = aws_cloudwatch_log_group.was",
    );
  });
});
