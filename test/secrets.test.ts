import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { planOf } from "../packages/core/src/rules/plan.fixture.js";
import { AWS, importBlock, PROBE, stateOf } from "./support/hcl.js";
import { folder, ROOT, run } from "./support/run.js";

const MARKER = "zqMARKERqz";
const FINDINGS = ["text", "json", "sarif", "github", "markdown"].map((format) => ["check", "--format", format]);
const OTHERS = ["providers", "id", "generate"].flatMap((name) => [[name], [name, "--format", "json"]]);
const COMMANDS = [
  ...FINDINGS,
  ...OTHERS,
  ["graph"],
  ["graph", "--format", "dot"],
  ["generate", "--commands"],
  ["check", "--fix", "--dry-run"],
  ["prune", "--dry-run"],
  ["check", "aws_cloudwatch_log_group.a", "x"],
];

const SECRET = `variable "s" {\n  sensitive = true\n  default = "${MARKER}"\n}\n`;
const named = (name) =>
  `${AWS}resource "aws_cloudwatch_log_group" "a" {\n  name = ${name}\n}\nresource "aws_cloudwatch_log_group" "b" {\n  name = ${name}\n}\n`;
const importing = (id) => `import {\n  to = aws_cloudwatch_log_group.a\n  id = ${id}\n}\n`;
const WRONG = importing('"other"');
const remoteVars = (attributes) => JSON.stringify({ data: [{ attributes }] });

const SOURCES = {
  "a sensitive variable in an argument": [{ "main.tf": SECRET + named("var.s") + WRONG }],
  "a sensitive variable as the ID": [{ "main.tf": SECRET + named('"a"') + importing('"${upper(var.s)}/${var.s}"') }],
  "one that nonsensitive() unmarks": [{ "main.tf": SECRET + named('"a"') + importing("nonsensitive(var.s)") }],
  "a literal in sensitive()": [{ "main.tf": named('"a"') + importing(`sensitive("${MARKER}")`) }],
  "a signed URL as the ID": [{ "main.tf": named('"a"') + importing(`"https://host/a?sv=2020&sig=${MARKER}"`) }],
  "a URL's password in the ID": [{ "main.tf": named('"a"') + importing(`"https://me:${MARKER}@host/a"`) }],
  "a token as the ID": [{ "main.tf": named('"a"') + importing(`"ghp_0123456789${MARKER}"`) }],
  "a signed URL in an argument of the ID": [{ "main.tf": named(`"https://host/a?sig=${MARKER}"`) + WRONG }],
  "a sensitive key": [
    {
      "main.tf": `${SECRET}${named('"a"')}import {\n  for_each = toset([var.s])\n  to = aws_cloudwatch_log_group.a[each.key]\n  id = each.key\n}\n`,
    },
  ],
  "a sensitive region": [{ "main.tf": SECRET + named('"a"').replace('"eu-west-1"', "var.s") + WRONG }],
  "a failing function": [
    {
      "main.tf": `${SECRET}${PROBE}locals {\n  a = tonumber(var.s)\n  b = {}[var.s]\n  c = cidrhost("${MARKER}", 1)\n  d = jsondecode("{${MARKER}")\n}\n`,
    },
  ],
  "a value of the wrong type in tfvars": [
    { "main.tf": `variable "s" {\n  type = map(number)\n}\n${PROBE}`, "terraform.tfvars": `s = { a = "${MARKER}" }` },
  ],
  "an unquoted value in tfvars": [{ "main.tf": `variable "s" {}\n${PROBE}`, "terraform.tfvars": `s = ${MARKER}\n` }],
  "an unquoted key in a provider block": [
    { "main.tf": named('"a"').replace("}", `  secret_key = ${MARKER}\n  token = ${MARKER}.${MARKER}\n}`) + WRONG },
  ],
  "tfvars that do not parse": [
    {
      "main.tf": PROBE,
      "terraform.tfvars": `s = ${MARKER} ${MARKER}\nt = "${MARKER}\n${MARKER}/+==\n`,
      "a.auto.tfvars.json": `{ "s": ${MARKER} }`,
    },
  ],
  "configuration that does not parse": [
    {
      "main.tf": `provider "a" {\n  key = "${MARKER}" oops # ${MARKER}\n}\n`,
      "b.tf": `provider "b" {\n  key = ${MARKER}$\n}\n`,
      "c.tf": `locals {\n  a = "${MARKER}\n}\n`,
    },
  ],
  "Terragrunt's inputs and environment": [
    {
      "main.tf": `variable "s" {\n  sensitive = true\n}\nvariable "n" {\n  type = number\n}\nvariable "l" {\n  type = list(string)\n}\n${named("var.s")}${importing("var.s")}`,
      "terragrunt.hcl": `inputs = {\n  s = get_env("UNSET", "${MARKER}")\n  n = "${MARKER}"\n  l = "[${MARKER}"\n}\n`,
    },
  ],
  "a Terragrunt file that fails": [
    {
      "main.tf": named('"a"') + WRONG,
      "terragrunt.hcl": `locals {\n  a = ${MARKER}\n  b = tonumber("${MARKER}")\n  c = get_env(lower("${MARKER}"))\n  d = run_cmd("${MARKER}")\n}\nterraform {\n  source = "git::https://u:${MARKER}@example.com/m.git"\n}\n`,
    },
  ],
  "a generated provider block": [
    {
      "main.tf": named('"a"').replace(AWS, ""),
      "terragrunt.hcl": `locals {\n  s = "${MARKER}"\n}\ngenerate "a" {\n  path = "a.tf"\n  if_exists = "overwrite"\n  contents = "provider \\"aws\\" {\\n secret_key = \\"${MARKER}\\"\\n token = \${local.s}\\n region = \\"eu-west-1\\"\\n}\\nimport {\\n to = aws_cloudwatch_log_group.a\\n id = \\"other\\"\\n}\\n"\n}\n`,
    },
  ],
  "a secret in a generated ID, and beside a computed block": [
    {
      "main.tf": named('"a"'),
      "terragrunt.hcl": `generate "a" {\n  path = "a.tf"\n  if_exists = "overwrite"\n  contents = <<E\nimport {\n  to = aws_cloudwatch_log_group.a\n  id = "x-\${sensitive("${MARKER}")}"\n}\n\${join("\\n", ["# ${MARKER}", "import {", "to = aws_cloudwatch_log_group.gone", "id = 1", "}"])}\nE\n}\n`,
    },
  ],
  "a flag": [
    { "main.tf": `variable "s" {\n  type = list(string)\n}\n${PROBE}` },
    ["--var", `s=[${MARKER}`, "--var", `t=${MARKER}`],
  ],
  "a validation's message": [
    {
      "main.tf": `variable "s" {\n  default = "${MARKER}"\n  validation {\n    condition = var.s != "${MARKER}"\n    error_message = "Not \${var.s}."\n  }\n}\n${PROBE}`,
    },
  ],
  "a provider's credentials": [
    {
      "main.tf":
        named('"a"').replace("}", `  secret_key = "${MARKER}"\n  token = "${MARKER}-\${terraform_data.new.id}"\n}`) +
        'resource "terraform_data" "new" {}\n' +
        WRONG,
    },
  ],
  "a provider without a pack": [
    {
      "main.tf": `provider "acme" { key = "${MARKER}\${terraform_data.new.id}" }\nresource "terraform_data" "new" {}\nresource "acme_db" "a" {}\n${importBlock("acme_db.a", "a")}`,
    },
  ],
  "a secret on the import's line": [
    {
      "main.tf.json": JSON.stringify({
        provider: { aws: { secret_key: MARKER } },
        import: [{ to: "aws_vpc.a", id: "x" }],
      }),
    },
  ],
  "the environment": [
    { "main.tf": named('"a"') + WRONG },
    [],
    { AWS_SECRET_ACCESS_KEY: MARKER, TF_VAR_unused: MARKER },
  ],
  "state's sensitive attributes": [
    {
      "main.tf": `resource "aws_db_instance" "db" {}\n${named("aws_db_instance.db.password")}${importing("aws_db_instance.db.password")}`,
      "terraform.tfstate": stateOf({
        "aws_db_instance.db": { id: "db", identifier: "db", password: MARKER, $sensitive: ["password"] },
      }),
    },
  ],
  "a state that is not JSON": [{ "main.tf": PROBE, "terraform.tfstate": `{ "password": ${MARKER} }` }],
  "a plan's values": [
    {
      "main.tf": PROBE,
      "plan.json": JSON.stringify({
        variables: { s: { value: MARKER } },
        resource_changes: ["update", "delete"].map((action) => ({
          type: "acme_db",
          name: action,
          change: {
            actions: [action],
            importing: { id: MARKER },
            before: { key: MARKER },
            after: { key: `${MARKER}2` },
            replace_paths: [["env", MARKER]],
          },
        })),
      }),
    },
    ["--plan", "plan.json"],
  ],
  "remote variables": [
    {
      "main.tf": `terraform {\n  cloud {}\n}\n${named('"a"')}${WRONG}`,
      "vars.json": remoteVars({ key: "AWS_SECRET_ACCESS_KEY", value: MARKER, category: "env" }),
    },
    ["--remote-vars", "vars.json"],
  ],
  "the ID of a password, with no pack": [
    {
      "main.tf": `resource "random_password" "a" {}\n${importBlock("random_password.a", MARKER)}${importBlock("random_bytes.b", MARKER)}`,
    },
  ],
  "an ID that its grammar calls secret": [
    {
      "main.tf": `resource "random_password" "a" {\n  special = false\n}\n${importBlock("random_password.a", MARKER)}${importBlock("random_password.typo", MARKER)}`,
    },
    ["--pack", path.join(ROOT, "examples/random-pack/random.ts")],
  ],
};

async function expectNoMarker(directory, flags = [], env = {}) {
  for (const command of COMMANDS) {
    const { stdout, stderr } = await run(directory, [...command, ...flags], env);
    expect(stdout + stderr, command.join(" ")).not.toMatch(/zqMARKER|This is a bug/i);
  }
}

test.each(Object.entries(SOURCES))("no output holds %s", async (_, [files, flags, env]) => {
  await expectNoMarker(folder(files), flags, env);
});

/** Runs a command that edits files in each of its forms, the one that writes last. */
async function expectEditWithoutMarker(directory, command) {
  for (const flags of [["--dry-run"], ["--dry-run", "--format", "json"], []]) {
    const { stdout, stderr, status } = await run(directory, [...command, ...flags]);
    expect(status, stderr).toBeLessThan(2);
    expect(stdout + stderr).toContain("main.tf");
    expect(stdout + stderr, flags.join(" ")).not.toMatch(/zqMARKER/i);
  }
}

test("reconcile prints no secret of the plan, nor one beside an edit, and writes none", async () => {
  const own = `${MARKER}1`;
  const live = `${MARKER}2`;
  const directory = folder({
    "main.tf": `${AWS}resource "aws_db_instance" "a" {
  allocated_storage = 20 # ${own}
  password          = "${own}"
  tags              = { api_token = "${own}", team = "a" }
}
`,
    "plan.json": planOf({
      "aws_db_instance.a": {
        before: { id: "a", allocated_storage: 50, password: live, tags: { api_token: own, team: "b" } },
        after: { id: "a", allocated_storage: 20, password: own, tags: { api_token: own, team: "a" } },
        sensitive: { password: true },
      },
    }),
  });
  await expectEditWithoutMarker(directory, ["reconcile", "--plan", "plan.json"]);
  const written = fs.readFileSync(path.join(directory, "main.tf"), "utf8");
  expect(written).toContain("= 50");
  expect(written).not.toContain(live);
});

test("prune prints no secret of what it removes, nor of the state", async () => {
  const directory = folder({
    "main.tf": `resource "random_password" "a" {}
data "acme_vault" "a" {
  token = "${MARKER}" # ${MARKER}
}
locals {
  id = coalesce("${MARKER}", data.acme_vault.a.value)
}
import {
  to = random_password.a
  id = local.id
}
resource "random_password" "b" {}
${importBlock("random_password.b", MARKER)}`,
    "terraform.tfstate": stateOf({
      "random_password.a": { id: MARKER, result: MARKER, $sensitive: ["result"] },
      "random_password.b": { id: `${MARKER}2` },
    }),
  });
  await expectEditWithoutMarker(directory, ["prune"]);
});

test("file() reads neither outside the repository, nor state, nor .git", async () => {
  const paths = ["../../outside.txt", "link.txt", "old.tfstate", "../.git/config"];
  const hcl = paths
    .map(
      (name, n) =>
        `resource "terraform_data" "r${n}" {}\nimport {\n  to = terraform_data.r${n}\n  id = file("${name}")\n}\n`,
    )
    .join("");
  const top = folder({
    "outside.txt": MARKER,
    "repo/.git/config": MARKER,
    "repo/infra/old.tfstate": MARKER,
    "repo/infra/main.tf": hcl + named('file("link.txt")'),
  });
  fs.symlinkSync(path.join(top, "outside.txt"), path.join(top, "repo/infra/link.txt"));
  await expectNoMarker(path.join(top, "repo/infra"));
});

test("a custom rule cannot print a provider's credentials or a sensitive value", async () => {
  const pack =
    'export default { apiVersion: 1, name: "nosy", rules: [{ name: "all", severity: "error", why: "", import: (i) => ({ message: JSON.stringify([i.provider.get("secret_key"), i.provider.env("AWS_SECRET_ACCESS_KEY"), i.resource.get("name"), i.builtId]) }) }] };';
  const directory = folder({
    "main.tf": SECRET + named("var.s").replace("}", `  secret_key = "${MARKER}"\n}`) + WRONG,
    "pack.mjs": pack,
  });
  const { stdout } = await run(directory, ["check", "--pack", "./pack.mjs"], { AWS_SECRET_ACCESS_KEY: MARKER });
  expect(stdout).toContain("nosy/all");
  expect(stdout).not.toContain(MARKER);
});

test("tidy prints no value of the file, the log or the plan", async () => {
  const variables = `variables = {\n      API_TOKEN = "${MARKER}"\n      OTHER = "${MARKER}" # ${MARKER}\n    }`;
  const change = { actions: ["update"], before: { id: MARKER, handler: MARKER }, after: { handler: null } };
  const directory = folder({
    "main.tf": AWS,
    "g.tf": `# from "${MARKER}"\nresource "aws_lambda_function" "a" {\n  tags = {}\n  role = "${MARKER}"\n  environment {\n    ${variables}\n  }\n}\n`,
    "plan.log": `Error: "role" (${MARKER}) is an invalid ARN\n\n  with aws_lambda_function.a,\n  on g.tf line 2:\n`,
    "plan.json": JSON.stringify({ resource_changes: [{ type: "aws_lambda_function", name: "a", change }] }),
  });
  for (const flags of [["--dry-run"], ["--dry-run", "--format", "json"], []]) {
    const { stdout, stderr } = await run(directory, [
      "tidy",
      "g.tf",
      "--log",
      "plan.log",
      "--plan",
      "plan.json",
      ...flags,
    ]);
    expect(stdout).toContain("refuses the value that it read for role");
    expect(stdout + stderr).not.toContain(MARKER);
  }
});

test("the diff of a rule's edit masks the lines around it", async () => {
  const core = JSON.stringify(path.join(ROOT, "packages/core/src/index.ts"));
  const directory = folder({
    "main.tf": `resource "terraform_data" "a" {\n  input = { key = "${MARKER}" } # ${MARKER}\n  triggers_replace = "${MARKER}"\n}\n`,
    "pack.mjs": `import { setArgument, setKey } from ${core};\nexport default { apiVersion: 1, name: "house", rules: [{ name: "a", severity: "warning", why: "", resource: (r) => ({ message: "", edits: [...setKey(r, "input", "team", "ops"), ...setArgument(r, "triggers_replace", 1)] }) }] };`,
  });
  for (const format of ["text", "json", "sarif"]) {
    const { stdout, stderr } = await run(directory, [
      "check",
      "--fix",
      "--dry-run",
      "--pack",
      "./pack.mjs",
      "--format",
      format,
    ]);
    expect(stdout + stderr).toContain('team = "ops"');
    expect(stdout + stderr).not.toContain(MARKER);
  }
});
