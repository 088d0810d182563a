// What the command writes in a Terragrunt repository.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { AWS } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const SOURCE = 'terraform {\n  source = "../../modules//app"\n}\ninputs = { name = "deploy" }\n';
const repository = (unit) =>
  folder({
    ".git/HEAD": "",
    "modules/app/main.tf": `${AWS}variable "name" {}\nresource "aws_iam_role" "app" {\n  name = var.name\n}\n`,
    "live/app/terragrunt.hcl": SOURCE + unit,
  });
const importing = (id) =>
  `generate "a" {\n  path = "a.tf"\n  if_exists = "overwrite"\n  contents = <<-EOF\n    import {\n      to = aws_iam_role.app\n      id = "${id}"\n    }\n  EOF\n}\n`;
const read = (directory, name) => fs.readFileSync(path.join(directory, name), "utf8");

test("generate --out writes beside terragrunt.hcl", async () => {
  const directory = repository("");
  await run(directory, ["generate", "--chdir", "live/app", "--out", "imports.tf"]);
  expect(read(directory, "live/app/imports.tf")).toContain('id = "deploy"');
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
