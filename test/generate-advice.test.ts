import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { formatDiagram } from "../src/index.js";
import { AWS, faults, importBlock, open, stateOf } from "./support/hcl.js";
import { folder, ROOT, run } from "./support/run.js";

const group = (name, value = `"${name}"`, more = "") =>
  `resource "aws_cloudwatch_log_group" "${name}" {\n  name = ${value}\n${more}}\n`;
const GROUP = AWS + group("a");
const VPC = `${AWS}resource "aws_vpc" "a" {\n  cidr_block = "10.0.0.0/16"\n}\n`;

describe("a value in doubt", () => {
  const ENV = 'variable "env" {\n  default = "dev"\n}\n';
  const named = AWS + ENV + group("a", '"app-${var.env}"') + group("b");
  const idsOf = (files, options?) =>
    open({ "main.tf": named, ...files }, options)
      .ids()
      .ids.map(({ id }) => id);

  test.each([
    [{ "prod.tfvars": 'env = "prod"' }, null],
    [{ "envs/prod.tfvars.json": '{ "env": "prod" }' }, null],
    [{ "prod.tfvars": 'env = "prod"', "terraform.tfvars": 'env = "test"' }, null],
    [{ "dev.tfvars": 'env = "dev"' }, "app-dev"],
    [{ "prod.tfvars": 'tags = {\n  env = "prod"\n}' }, "app-dev"],
  ])("beside %j the ID is %s", (files, id) => {
    expect(idsOf(files)).toEqual([id, "b"]);
  });

  test("a flag settles it", () => {
    const files = { "prod.tfvars": 'env = "prod"' };
    expect(idsOf(files, { variables: [{ file: "prod.tfvars" }] })[0]).toBe("app-prod");
    expect(idsOf(files, { variables: [{ name: "env", value: "dev" }] })[0]).toBe("app-dev");
  });

  test("--fix writes no default into an ID, and still mends the others", async () => {
    const permission = (name, target) =>
      `resource "aws_lambda_permission" "${name}" {\n  function_name = "${target}"\n  statement_id = "sid"\n}\n`;
    const imports = (id) => importBlock("aws_lambda_permission.a", "sid") + importBlock("aws_lambda_permission.b", id);
    const directory = folder({
      "main.tf": AWS + ENV + permission("a", "fn-${var.env}") + permission("b", "fn"),
      "prod.tfvars": 'env = "prod"',
      "imports.tf": imports("sid"),
    });
    const { status, stdout } = await run(directory, ["check", "--fix"]);
    expect(fs.readFileSync(path.join(directory, "imports.tf"), "utf8")).toBe(imports("fn/sid"));
    expect([status, stdout.includes("prod.tfvars"), stdout.includes("fn-dev")]).toEqual([1, true, false]);
  });

  test("--fix writes no default that a remote workspace may override", () => {
    const permission = 'resource "aws_lambda_permission" "a" {\n  function_name = var.env\n  statement_id = "sid"\n}\n';
    const hcl = AWS + ENV + permission + importBlock("aws_lambda_permission.a", "sid");
    expect(open(hcl).check().findings[0].edit.after).toBe('"dev/sid"');
    const [finding] = open(`terraform {\n  cloud {}\n}\n${hcl}`).check().findings;
    expect([finding.suggestedId, finding.edit]).toEqual(["dev/sid", undefined]);
  });

  test("explain writes no import from it", () => {
    const log = `Error: creating CloudWatch Logs Log Group (app-prod): ResourceAlreadyExistsException: The specified log group already exists\n\n  with aws_cloudwatch_log_group.a,\n  on main.tf line 7, in resource "aws_cloudwatch_log_group" "a":\n`;
    const explained = (files) => JSON.stringify(open({ "main.tf": named, ...files }).explain(log));
    expect(explained({ "terraform.tfvars": 'env = "prod"' })).toContain('id = \\"app-prod');
    expect(explained({ "prod.tfvars": 'env = "prod"' })).not.toContain("app-dev");
  });

  test("no lookup searches by an ignored argument", () => {
    const ignoring = VPC.replace(/}\n$/, "  lifecycle {\n    ignore_changes = [cidr_block]\n  }\n}\n");
    expect(open(VPC).generate().text).toContain("10.0.0.0/16");
    expect(JSON.stringify(open(ignoring).generate())).not.toContain("10.0.0.0/16");
  });

  test("an ignored argument gives neither its resource nor a child an ID, until it is answered", () => {
    const role = 'resource "aws_iam_role" "r" {\n  name = "new"\n  lifecycle {\n    ignore_changes = all\n  }\n}\n';
    const policy = 'resource "aws_iam_role_policy" "p" {\n  role = aws_iam_role.r.name\n  name = "x"\n}\n';
    const ids = (wanted?) =>
      open(AWS + role + policy)
        .ids(wanted)
        .ids.map(({ id }) => id);
    expect(ids()).toEqual([null, null]);
    expect(ids({ answers: '{ "aws_iam_role.r": "legacy" }' })).toEqual(["legacy", "legacy:x"]);
  });
});

describe("answers", () => {
  const answer = (hcl, address, id) => () => open(hcl).generate({ answers: JSON.stringify({ [address]: id }) });
  const keys = ["AKIAAAAAAAAAAAAAAAAA", "AKIABBBBBBBBBBBBBBBB"];

  test.each([keys.join("\t"), keys.join("\n"), keys.join(" "), keys])("%j is several IDs", (id) => {
    const key = `${AWS}resource "aws_iam_access_key" "k" {\n  user = "ci"\n}\n`;
    expect(answer(key, "aws_iam_access_key.k", id)).toThrow("holds several values");
  });

  test("a name with spaces is one", () => {
    expect(answer('resource "terraform_data" "a" {}', "terraform_data.a", "Production database")().complete).toBe(true);
  });

  test("a refusal says what is wrong", () => {
    expect(answer(VPC, "aws_vpc.a", "subnet-0a1b2c3d")).toThrow("starts with vpc-");
    expect(answer(VPC, "aws_vpc.a", '"vpc-0a1b2c3d"')).toThrow("quotes");
  });

  test("one for an address that has an import is not dropped in silence", async () => {
    const directory = folder({ "main.tf": VPC, "ids.json": '{ "aws_vpc.a": "vpc-0a1b2c3d" }' });
    await run(directory, ["generate", "--out", "imports.tf"]);
    const { status, stderr } = await run(directory, ["generate", "--ids", "ids.json"]);
    expect(stderr).toMatch(/answer for aws_vpc\.a was not used\. The import block at imports\.tf:\d+/);
    expect(status).toBe(1);
    expect(answer(VPC + importBlock("aws_vpc.a", "vpc-0a1b2c3d"), "aws_vpc.a", "vpc-0a1b2c3d")().complete).toBe(true);
  });
});

describe("commands", () => {
  const command = "import aws_cloudwatch_log_group.a a";

  test("take effect in the folder of --chdir", async () => {
    const generate = (...flags) => run(folder({ "live/main.tf": GROUP }), ["generate", "--chdir", "live", ...flags]);
    expect((await generate("--commands")).stdout).toBe(`terraform -chdir=live ${command}\n`);
    expect((await generate("--engine", "terraform@0.13.7")).stderr).toContain("Run the commands in live");
  });

  test.each([
    ["bash", `TF_WORKSPACE=prod terraform ${command}\n`],
    ["pwsh", `$env:TF_WORKSPACE = 'prod'\nterraform ${command}\n`],
    ["cmd", `set "TF_WORKSPACE=prod"\nterraform ${command}\n`],
  ])("keep the workspace in %s", (shell, text) => {
    expect(open(GROUP, { workspace: "prod" }).generate({ commands: true, shell }).text).toContain(text);
  });

  test("repeat the engine's -state", async () => {
    const { stdout } = await run(folder({ "main.tf": GROUP }), ["generate", "--commands", "-state=other.tfstate"]);
    expect(stdout).toContain("import -state=other.tfstate ");
  });
});

describe("an object that state holds under another address", () => {
  const state = stateOf({ "aws_cloudwatch_log_group.was": { id: "a", name: "a" } });

  test("gets a moved block, after which nothing is left to do", () => {
    const { text, complete } = open(GROUP, { state }).generate();
    expect(text).toBe("moved {\n  from = aws_cloudwatch_log_group.was\n  to   = aws_cloudwatch_log_group.a\n}\n");
    const after = open(GROUP + text, { state });
    expect([complete, faults(after.check()), after.generate().text]).toEqual([true, [], ""]);
  });

  test("gets state mv among commands, which ignore moved blocks", () => {
    expect(open(GROUP, { state }).generate({ commands: true }).text).toBe(
      "terraform state mv aws_cloudwatch_log_group.was aws_cloudwatch_log_group.a\n",
    );
  });

  test("is not moved from an address that is still declared", () => {
    expect(open(GROUP + group("was", '"a"'), { state }).generate()).toMatchObject({ text: "", complete: false });
  });

  test("is only pointed to where nothing proves that it is the same", () => {
    const moved = {
      "main.tf": 'module "m" {\n  source = "./m"\n}\n',
      "m/main.tf": 'resource "random_password" "p" {}',
    };
    const { text, leftOut } = open(moved, { state: stateOf({ "random_password.p": { id: "none" } }) }).generate();
    expect([text, leftOut[0].needs.at(-1).fix]).toEqual(["", expect.stringContaining("If random_password.p is")]);
  });
});

describe("files and output", () => {
  test("a write that fails leaves no file", async () => {
    const directory = folder({ "main.tf": GROUP });
    const write = fs.writeFileSync;
    const spy = vi.spyOn(fs, "writeFileSync").mockImplementation((file, text) => {
      write(file, text.slice(0, 5));
      throw Object.assign(new Error(), { code: "ENOSPC" });
    });
    onTestFinished(() => spy.mockRestore());
    const { status, stderr } = await run(directory, ["generate", "--out", "imports.tf"]);
    expect([status, fs.readdirSync(directory)]).toEqual([2, ["main.tf"]]);
    expect(stderr).toContain("the disk is full");
  });

  test("where the second file cannot be written, the first does not stay", async () => {
    const old = stateOf({ "aws_cloudwatch_log_group.a": { id: "a", name: "a" } });
    const directory = folder({ "main.tf": GROUP, "old.json": old });
    const flags = ["--from-state", "old.json", "--out", "imports.tf", "--removed-out", "nowhere/removed.tf"];
    expect((await run(directory, ["generate", ...flags])).status).toBe(2);
    expect(fs.readdirSync(directory)).toEqual(["main.tf", "old.json"]);
  });

  test.each(["imports.tf.json", "imports_override.tf", "imports.tofu", "a.auto.tfvars"])(
    "--out %s is refused",
    async (name) => {
      const directory = folder({ "main.tf": GROUP });
      const { status } = await run(directory, ["generate", "--out", name]);
      expect([status, fs.readdirSync(directory)]).toEqual([2, ["main.tf"]]);
    },
  );

  test("a full standard output is one line, and status 2", async () => {
    const printed = [];
    const { argv } = process;
    const spy = vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes) => {
      if (descriptor === 1) throw Object.assign(new Error(), { code: "ENOSPC" });
      printed.push(String(bytes));
      return bytes.length;
    });
    onTestFinished(() => {
      spy.mockRestore();
      Object.assign(process, { argv, exitCode: undefined });
    });
    process.argv = ["node", "tfcustoms", "generate", "--chdir", folder({ "main.tf": GROUP })];
    await import("../packages/cli/src/bin.js");
    await vi.waitFor(() => expect(process.exitCode).toBe(2));
    expect(printed).toEqual(["tfcustoms: Standard output cannot be written: the disk is full.\n"]);
  });

  test.each(["😀", "👨‍👩‍👧", "x\u0301"])("a diagram cuts a label between two of %s", (character) => {
    const hcl = `resource "terraform_data" "a" {}\n${importBlock("terraform_data.a", character.repeat(40))}`;
    const text = formatDiagram(open(hcl).diagram(), "dot");
    expect(text.isWellFormed()).toBe(true);
    expect(text).toContain(`${character}…`);
  });

  test("the last line names what would be replaced", async () => {
    const directory = path.join(ROOT, "test/conformance/cases/faults/generate-risky-exit");
    const { status, stderr } = await run(directory, ["generate", "--from-state", "old.tfstate"]);
    expect([status, stderr.trimEnd().split("\n").at(-1)]).toEqual([
      1,
      expect.stringMatching(/REPLACED.*aws_dynamodb_table\.t/),
    ]);
  });
});
