// What the command writes in a Terragrunt repository.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { AWS, importBlock, open } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const SOURCE = 'terraform {\n  source = "../../modules//app"\n}\ninputs = { name = "deploy" }\n';
const repository = (unit, more = {}) =>
  folder({
    ".git/HEAD": "",
    "modules/app/main.tf": `${AWS}variable "name" {}\nresource "aws_iam_role" "app" {\n  name = var.name\n}\n`,
    "live/app/terragrunt.hcl": SOURCE + unit,
    ...more,
  });
const importing = (id) =>
  `generate "a" {\n  path = "a.tf"\n  if_exists = "overwrite"\n  contents = <<-EOF\n    import {\n      to = aws_iam_role.app\n      id = "${id}"\n    }\n  EOF\n}\n`;
const read = (directory, name) => fs.readFileSync(path.join(directory, name), "utf8");

test("generate --out writes beside terragrunt.hcl", async () => {
  const directory = repository("");
  await run(directory, ["generate", "--chdir", "live/app", "--out", "imports.tf"]);
  expect(read(directory, "live/app/imports.tf")).toContain('id = "deploy"');
});

test.each([
  ["a module that two units use", "live/app", "../../modules/app", { "live/other/terragrunt.hcl": SOURCE }],
  [
    "a unit that a stack copies twice",
    "prod/.terragrunt-stack/a",
    "../../../live/app",
    {
      "prod/terragrunt.stack.hcl": ["a", "b"]
        .map((name) => `unit "${name}" {\n source = "../live/app"\n path = "${name}"\n}\n`)
        .join(""),
      "prod/.terragrunt-stack/a/terragrunt.hcl": SOURCE.replace("../..", "../../.."),
      "prod/.terragrunt-stack/b/terragrunt.hcl": SOURCE.replace("../..", "../../.."),
    },
  ],
])("generate --out refuses %s", async (_, unit, shared, more) => {
  const directory = repository("", more);
  const { status, stderr } = await run(directory, ["generate", "--chdir", unit, "--out", `${shared}/imports.tf`]);
  expect(status).toBe(2);
  expect(stderr).toContain("2 Terragrunt units would run");
  expect(fs.existsSync(path.join(directory, unit, shared, "imports.tf"))).toBe(false);
});

test("generate --commands reads the unit as the import command does", async () => {
  const directory = repository(
    'terraform {\n  extra_arguments "a" {\n    commands = ["import"]\n    arguments = ["-var=name=other"]\n  }\n}\n',
  );
  const { stdout } = await run(directory, ["generate", "--chdir", "live/app", "--commands"]);
  expect(stdout).toBe("terragrunt import aws_iam_role.app other\n");
});

test("--fix respells an ID in a generate block", async () => {
  const directory = repository(importing("arn:aws:iam::123456789012:role/deploy"));
  await run(directory, ["check", "--chdir", "live/app", "--fix"]);
  expect(read(directory, "live/app/terragrunt.hcl")).toBe(SOURCE + importing("deploy"));
});

test("--fix leaves one that Terragrunt works out", async () => {
  const unit = importing('arn:aws:iam::123456789012:role/${"deploy"}');
  const directory = repository(unit);
  expect((await run(directory, ["check", "--chdir", "live/app", "--fix"])).status).toBe(1);
  expect(read(directory, "live/app/terragrunt.hcl")).toBe(SOURCE + unit);
});

describe("an ID that is wrong for one of the units that share a block", () => {
  const unit = (name) => `terraform {\n  source = "../../modules//app"\n}\ninputs = { name = "${name}" }\n`;
  const files = {
    ".git/HEAD": "",
    "modules/app/main.tf": `variable "name" {}\nresource "aws_iam_role" "r" { name = var.name }\n${importBlock("aws_iam_role.r", "app-prod")}`,
    "live/dev/terragrunt.hcl": unit("app-dev"),
    "live/prod/terragrunt.hcl": unit("app-prod"),
  };

  test("gets no suggestion that would be wrong for the others", () => {
    const [finding] = open(files, { directory: "live/dev" }).check().findings;
    expect(finding).toMatchObject({ rule: "core/id-mismatch", fix: expect.stringMatching(/"app-dev".* Move it to/) });
    expect(finding.suggestedId).toBeUndefined();
  });
});

test("no edit is promised for an ID within a string that has its quotes escaped", () => {
  const contents = `resource "aws_iam_role" "r" {}\n${importBlock("aws_iam_role.r", "arn:aws:iam::123456789012:role/app")}`;
  const generate = { imports: { path: "imports.tf", if_exists: "overwrite", contents } };
  const [finding] = open({ "terragrunt.hcl.json": JSON.stringify({ generate }) }).check().findings;
  expect(finding.suggestedId).toBe("app");
  expect(finding.edits).toBeUndefined();
});
