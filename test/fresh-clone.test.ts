import { describe, expect, test } from "vitest";
import { formatReport, valueOf } from "../src/index.js";
import { AWS, faults, importBlock, open, PROBE, stateOf } from "./support/hcl.js";

const UNKNOWN = 'variable "v" {}\n';
const block = (...lines) => `import {\n${lines.join("\n")}\n}\n`;

describe("an ID that is partly known", () => {
  const RULE = `${AWS}${UNKNOWN}resource "aws_security_group_rule" "r" {\n  security_group_id = var.v\n}\n`;
  const PERMISSION = `${AWS}${UNKNOWN}resource "aws_lambda_permission" "r" {}\n`;
  const ROLE = `${AWS}${UNKNOWN}resource "aws_iam_role" "r" {}\n`;
  const judge = (hcl, id) =>
    faults(open(hcl + block(`to = ${/"(aws_\w+)" "r"/.exec(hcl)[1]}.r`, `id = "${id}"`)).check());

  test.each([
    [RULE, "${var.v}__ingress_tcp_80_80_0.0.0.0/0"],
    [RULE, "${var.v}_ingress_tcp_80"],
    [ROLE, "arn:aws:iam::${var.v}:role/app"],
  ])("is refused where no value makes it right: %#", (hcl, id) => {
    expect(judge(hcl, id)).toEqual(["error core/id-format"]);
  });

  test.each([
    [RULE, "${var.v}_ingress_tcp_80_80_0.0.0.0/0"],
    [ROLE, "app-${var.v}"],
    // The value may hold the separator.
    [PERMISSION, "${var.v}Allow"],
  ])("passes where one does: %#", (hcl, id) => {
    expect(judge(hcl, id)).toEqual([]);
  });
});

describe("the ID of a parent that is not known, before the rest of a path", () => {
  const judge = (type, body, id) =>
    faults(open(`${UNKNOWN}resource "${type}" "r" {\n${body}\n}\n${block(`to = ${type}.r`, `id = "${id}"`)}`).check());

  test.each([
    ["azurerm_subnet", 'name = "s"', "${var.v}/subnets/s"],
    ["google_kms_crypto_key", 'name = "k"\nkey_ring = var.v', "${var.v}/cryptoKeys/k"],
    ["google_secret_manager_secret_version", "secret = var.v", "${var.v}/versions/1"],
  ])("passes for %s", (type, body, id) => {
    expect(judge(type, body, id)).toEqual([]);
  });

  test("hides no wrong segment after it", () => {
    expect(judge("azurerm_subnet", 'name = "s"', "${var.v}/subnet/s")).toEqual(["error core/id-format"]);
  });
});

test("a part whose argument the provider fills in may be anything while that is not set", () => {
  const service = (cluster) =>
    `${AWS}resource "aws_ecs_service" "s" {\nname = "web"\n${cluster}\n}\n${importBlock("aws_ecs_service.s", "main/web")}`;
  expect(faults(open(service("")).check())).toEqual([]);
  expect(faults(open(service('cluster = "other"')).check())).toEqual(["warning core/id-mismatch"]);
});

test("a module that is not installed is taken to mean the provider that its callers do", () => {
  const files = (id) => ({
    "main.tf": `terraform {\nrequired_providers {\ngithub = { source = "integrations/github" }\n}\n}
provider "github" { owner = "acme" }
module "org" { source = "./org" }
${importBlock("module.org.module.repo.github_team_repository.r", id)}`,
    "org/main.tf": 'module "repo" { source = "acme/repo/github" }',
  });
  expect(faults(open(files("9456244:shop")).check())).toEqual([]);
  expect(faults(open(files("9456244:R_kgDOLRPf2Q")).check())).toEqual(["error core/id-format"]);
});

test("a recursive check passes over the folders of a project template", () => {
  const files = { "app/main.tf": PROBE, "{{cookiecutter.name}}/main.tf": "x = {{ cookiecutter.x }}" };
  expect(open(files).checkAll().verdict).toBe("clear");
});

describe("a block that an unknown condition switches on", () => {
  const counted = `${UNKNOWN}resource "terraform_data" "a" {\n  count = var.v\n}\n`;
  test("is judged for when it is on", () => {
    const on = "for_each = var.v ? { a = { id = 1 } } : {}";
    expect(faults(open(counted + block(on, "to = terraform_data.a", 'id = "x"')).check())).toEqual([
      "error core/target-key",
    ]);
    expect(faults(open(counted + block(on, "to = terraform_data.a[0]", "id = each.value")).check())).toEqual([
      "error core/import-block",
    ]);
    expect(faults(open(counted + block("for_each = var.v", "to = terraform_data.a", 'id = "x"')).check())).toEqual([
      "error core/target-key",
    ]);
  });

  test("is no duplicate of one that the opposite condition switches on", () => {
    const user = (name, condition) =>
      `resource "aws_iam_user" "${name}" {}\n${block(`for_each = ${condition} ? [1] : []`, `to = aws_iam_user.${name}`, 'id = "ci"')}`;
    expect(faults(open(AWS + UNKNOWN + user("a", "var.v") + user("b", "!var.v")).check())).toEqual([]);
  });
});

test.each([
  ["<widget-id>", true],
  ["TODO", true],
  ["/subscriptions/****/x", true],
  ["acme_widget.a", true],
  ["acme_widget.a.id", true],
  ["var.v", true],
  ["*.example.com", false],
  ["my_site.example", false],
])("the ID %s is a placeholder: %s", (id, isOne) => {
  const report = open(`${UNKNOWN}resource "acme_widget" "a" {}\n${importBlock("acme_widget.a", id)}`).check();
  expect(faults(report)).toEqual(isOne ? ["warning core/placeholder-id"] : []);
});

test("a module's own import blocks are risky where it is checked by itself", () => {
  const files = { ".git/HEAD": "", "modules/app/main.tf": PROBE, "modules/app/examples/a/main.tf": PROBE };
  expect(faults(open(files, { directory: "modules/app" }).check())).toEqual(["warning core/import-block"]);
  expect(faults(open(files, { directory: "modules/app/examples/a" }).check())).toEqual([]);
});

test.each([
  ["registry.terraform.io/acme/vpc/aws", "acme/vpc/aws", "1.2.0", true],
  ["registry.terraform.io/acme/vpc/aws", "acme/vpc/aws", "0.9.0", false],
  ["git::https://github.com/acme/vpc.git?ref=v1.0", "github.com/acme/vpc?ref=v1.0", "", true],
  ["git::ssh://git@github.com/acme/vpc.git//a?ref=v1", "git@github.com:acme/vpc.git//a?ref=v1", "", true],
  ["git::https://github.com/acme/vpc.git?ref=v1.0", "github.com/acme/vpc?ref=v1.1", "", false],
])("a module installed from %s serves %s at %j: %s", (Source, source, Version, isCurrent) => {
  const { graph } = open({
    "main.tf": `module "m" {\n  source = "${source}"\n  ${Version && 'version = "~> 1.0"'}\n}\n`,
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [{ Key: "m", Source, Version, Dir: "m" }] }),
    "m/main.tf": PROBE,
  });
  expect(graph.moduleCalls()[0].unavailable?.reason).toBe(isCurrent ? undefined : "stale");
});

test("YAML may continue a bracket at any indentation, and a block of text stays as it is", () => {
  const yaml = "a:\n  b: [\n1,\n  'x]'\n  ]\n  c: |\n    {\n    }\n";
  const { graph } = open({ "main.tf": PROBE, "a.yml": yaml });
  expect(valueOf(graph.evaluate('yamldecode(file("a.yml"))'))).toEqual({ a: { b: [1, "x]"], c: "{\n}\n" } });
});

describe("the output", () => {
  test("has one finding for one cause, with a count of its places", () => {
    const users = ["b", "c", "d"].map((name) => `resource "terraform_data" "${name}" {\n  input = var.gone\n}\n`);
    const report = open(PROBE + users.join("")).check();
    expect(report.findings).toMatchObject([{ places: 3 }]);
    expect(formatReport(report)).toContain("in 3 places");
  });

  test("fits a screen however many imports are wrong", () => {
    const blocks = Array.from({ length: 300 }, (_, n) => importBlock(`terraform_data.gone${n}`, "x"));
    expect(formatReport(open(blocks.join("")).check()).split("\n").length).toBeLessThan(55);
  });

  test("says which clear imports had no check of their ID", () => {
    const report = open(`resource "acme_widget" "a" {}\n${importBlock("acme_widget.a", "1")}`).check();
    expect(formatReport(report)).toContain("1 import: 1 clear (1 ID not checked).");
  });

  test("ends with a command that has the repository's own file names", () => {
    expect(open({ "main.tf": UNKNOWN + PROBE, "env/my dev.tfvars": "v = 1" }).check().nextCommand).toBe(
      "terraform plan '-var-file=env/my dev.tfvars' -out=tfplan && terraform show -json tfplan | tfcustoms check --plan -",
    );
  });
});

test("a reference into a block that is written once has the written value", () => {
  const hcl = (name) =>
    `resource "kubernetes_namespace_v1" "n" {\n  metadata {\n    name = "shop"\n  }\n}\n` +
    `resource "kubernetes_service_account_v1" "a" {\n  metadata {\n    name = "app"\n    namespace = ${name}\n  }\n}\n`;
  const idWith = (steps) => open(hcl(`kubernetes_namespace_v1.n.${steps}`)).ids().ids[1].id;
  expect(["metadata[0].name", "metadata.0.name", "metadata[0].uid"].map(idWith)).toEqual([
    "shop/app",
    "shop/app",
    null,
  ]);
});

test("a module is judged through a unit that uses it unless a variable of the environment picks a release", () => {
  const source = 'get_env("STAGE") == "prod" ? "git::https://example.com/m?ref=v1" : "../m"';
  const files = {
    ".git/HEAD": "",
    "m/main.tf": `resource "terraform_data" "a" {\n  input = var.made\n}\nimport {\n  to = terraform_data.a\n  id = "a"\n}\n`,
    "unit/terragrunt.hcl": `terraform {\n  source = ${source}\n}\n`,
    "unit/variables.tf": 'variable "made" {}\n',
  };
  expect(open(files, { directory: "m" }).check()).toMatchObject({ verdict: "clear", imports: [{ id: "a" }] });
});

test("an ID with a sensitive part is still checked, and not printed", () => {
  const report = open(
    `variable "account" {\n  sensitive = true\n  default = "210987654321"\n}\nresource "aws_cloudwatch_log_group" "a" {\n  name = "a"\n}\n` +
      'import {\n  to = aws_cloudwatch_log_group.a\n  id = "arn:aws:logs:eu-west-1:${var.account}:log-group:a:*"\n}\n',
  ).check();
  expect(report.findings[0]).toMatchObject({ rule: "core/id-format", severity: "error" });
  expect(JSON.stringify(report)).not.toContain("210987654321");
});

describe("an ID with a sensitive part that is not known", () => {
  const check = (id) =>
    open(
      `${AWS}variable "v" {\n  sensitive = true\n}\nvariable "known" {\n  sensitive = true\n  default = "hunter2"\n}\n` +
        `locals {\n  arn = "arn:aws:iam::\${var.v}:role/\${var.known}"\n}\nresource "aws_iam_role" "r" {}\n` +
        block("to = aws_iam_role.r", `id = ${id}`),
    ).check();

  test.each([
    '"arn:aws:iam::${var.v}:role/app"',
    "local.arn",
    "nonsensitive(local.arn)",
    'sensitive("arn:aws:iam::${var.v}:role/hunter2")',
  ])("is refused for its known text, which is not printed: %s", (id) => {
    const report = check(id);
    expect(faults(report)).toEqual(["error core/id-format"]);
    expect(JSON.stringify(report)).not.toContain("hunter2");
  });

  test.each(['"app-${var.v}"', "var.v"])("is left unchecked where a value makes it right: %s", (id) => {
    expect(formatReport(check(id))).toContain("1 clear (1 ID not checked)");
  });
});

const S3 = 'terraform {\n  backend "s3" {}\n}\n';

describe("a faulty import whose state is unseen", () => {
  const hcl =
    `${S3}${AWS}resource "aws_iam_role" "a" {}\nresource "aws_iam_role" "b" {}\n` +
    importBlock("aws_iam_role.a", "arn:aws:iam::123456789012:role/a") +
    importBlock("aws_iam_role.b", "arn:aws:iam::123456789012:role/b");

  test("is marked, and the page gives both ways out once", () => {
    const page = formatReport(open(hcl).check()).replace(/\s+/g, " ");
    expect(page.match(/BLOCKED \S+ \S+ \(unless imported already\)/g)).toHaveLength(2);
    expect(page.match(/Either mend the import, or confirm with `terraform state pull/g)).toHaveLength(1);
  });

  test("is no fault once the state shows that its block is spent", () => {
    const report = open(hcl, { state: stateOf({ "aws_iam_role.a": { id: "a" } }) }).check();
    const errors = report.findings.filter(({ severity }) => severity === "error");
    expect(errors).toMatchObject([{ address: "aws_iam_role.b" }]);
    expect(errors[0].unlessImported).toBeUndefined();
  });
});

test("a pin that required_version shuts out blocks only a run that is surely made here", () => {
  const files = (backend) => ({
    ".terraform-version": "1.4.7",
    "main.tf": `${backend}terraform {\n  required_version = ">= 1.9"\n}\n${PROBE}`,
  });
  expect(open(files(S3)).check().findings).toMatchObject([{ rule: "core/unsupported-feature", severity: "info" }]);
  expect(open(files("")).check().verdict).toBe("blocked");
  expect(open(files(S3), { engine: "terraform@1.5.7" }).check().verdict).toBe("blocked");
  expect(open(files(S3)).check({ address: "terraform_data.probe", id: "a" }).verdict).toBe("blocked");
});

test.each([
  ['local.map["gone"]', 'The key "gone" names'],
  ["[1][3]", "The index 3 names"],
  ['sensitive(local.map)["gone"]', "The key names"],
  ["local.map[local.computed]", "The key names"],
])("a missing key is named only where it is written out, and no secret: %s", (expression, start) => {
  const locals = `locals {\n  map = { a = 1 }\n  computed = "gone"\n  value = ${expression}\n}\n`;
  expect(open(locals + PROBE).check().findings[0].message).toContain(start);
});

test("a key that another block imports to is not suggested", () => {
  const resource = 'resource "terraform_data" "a" {\n  for_each = toset(["ann@example.com", "zachary"])\n}\n';
  const wrong = importBlock('terraform_data.a["dan@example.com"]', "1");
  const adviceOn = (hcl) => open(hcl).check().findings[0].fix;
  expect(adviceOn(resource + wrong)).toContain("Did you mean");
  expect(adviceOn(resource + wrong + importBlock('terraform_data.a["ann@example.com"]', "2"))).toContain(
    "Its keys are",
  );
});

test("a recursive check says where its advice is to be followed, and why it is blocked", () => {
  const page = formatReport(open({ "a/main.tf": S3 + PROBE, "b/main.tf": "resource {" }).checkAll());
  expect(page).toContain("The state, which is in the s3 backend. (in a)");
  expect(page).toContain("1 clear. A root module with no import is blocked.");
});

describe("an import whose ID cannot be evaluated, where something out of sight sets variables", () => {
  const withKey = (key) => `
    variable "env" {}
    variable "key" {
      default = "b"
    }
    locals {
      names = { a = "one" }
    }
    resource "terraform_data" "probe" {}
    import {
      to = terraform_data.probe
      id = "\${var.env}-\${local.names[${key}]}"
    }
  `;

  test("is blocked if no variable can mend it", () => {
    expect(faults(open(withKey('"b"')).check())).toEqual(["error core/expression"]);
  });

  test("is left open if the fault rests on a default", () => {
    const report = open(withKey("var.key")).check();
    expect(faults(report)).toEqual([]);
    expect(report.unchecked.map(({ message }) => message).join()).toContain("With the variables' defaults");
  });
});

describe("a file that git-crypt has encrypted", () => {
  const locked = new Uint8Array([...new TextEncoder().encode("\0GITCRYPT\0"), 0xff, 0x93, 0x7b]);
  const probe = (id) => `resource "terraform_data" "probe" {}\n${block("to = terraform_data.probe", `id = ${id}`)}`;

  test.each([
    ["terraform.tfvars", `variable "v" {\n default = ""\n}\n${probe("var.v")}`],
    ["ids.json", probe('jsondecode(file("ids.json")).probe')],
  ])("leaves what comes from %s unchecked", (name, hcl) => {
    const report = open({ "main.tf": hcl, [name]: locked }).check();
    expect(faults(report)).toEqual([]);
    expect(report.unchecked).toMatchObject([{ fix: "Run git-crypt unlock." }]);
  });

  test.each([
    ["a local", probe("local.id")],
    ["the target", block("to = terraform_data.hidden", 'id = "a"')],
    [
      "a provider",
      `resource "aws_s3_bucket" "a" {\n provider = aws.west\n}\n${importBlock("aws_s3_bucket.a", "logs")}`,
    ],
    ["the backend", `resource "terraform_data" "other" {}\n${probe("terraform_data.other.id")}`],
    ["every import block", ""],
  ])("may declare %s, so the lack is no fault", (_, hcl) => {
    const report = open({ "main.tf": hcl, "secrets.tf": locked }).check();
    expect(report).toMatchObject({ verdict: "clear", complete: false, findings: [] });
    expect(report.unchecked).toContainEqual({
      rule: "core/syntax",
      message: "What secrets.tf declares, import blocks included: git-crypt has encrypted it.",
      fix: "Run git-crypt unlock.",
    });
    expect(JSON.stringify(report.unchecked)).not.toMatch(/Terragrunt|does not parse/);
  });

  test("hides no fault of the files in sight", () => {
    expect(faults(open({ "main.tf": probe('""'), "secrets.tf": locked }).check())).toEqual(
      faults(open({ "main.tf": probe('""') }).check()),
    );
  });

  test("may hold what prevents a warning", () => {
    const group = (name) =>
      `resource "aws_cloudwatch_log_group" "${name}" {\n name = "a"\n}\n${importBlock(`aws_cloudwatch_log_group.${name}`, "a")}`;
    const files = { "main.tf": AWS + group("one") + group("other") };
    expect(open(files).check().verdict).toBe("risky");
    const report = open({ ...files, "moved.tf": locked }).check();
    expect(report.verdict).toBe("clear");
    expect(report.unchecked).toContainEqual(expect.objectContaining({ rule: "core/duplicate-object" }));
  });

  test.each([
    ["dev", "prod"],
    ["acme", "globex"],
  ])("is an environment still, as %s beside %s", (readable, hidden) => {
    const hcl = `variable "v" {\n default = ""\n}\n${probe("var.v")}`;
    const report = open({ "main.tf": hcl, [`${readable}.tfvars`]: 'v = "a"', [`${hidden}.tfvars`]: locked }).check();
    expect(report.basis[0].environments.map(({ name }) => name)).toEqual([readable, hidden]);
    expect(report).toMatchObject({ verdict: "clear", complete: false });
  });

  test("puts a called module out of sight", () => {
    const hcl = `module "db" {\n source = "./db"\n size = 1\n}\n${importBlock("module.db.terraform_data.a", "a")}`;
    const report = open({ "main.tf": hcl, "db/main.tf": "", "db/secrets.tf": locked }).check();
    expect(report).toMatchObject({ findings: [], nextCommand: "git-crypt unlock && tfcustoms check" });
    expect(report.unchecked).toContainEqual(expect.objectContaining({ fix: "Run git-crypt unlock." }));
  });

  test("blocks where it is an override file, which may change any block", () => {
    const { findings } = open({ "main.tf": PROBE, "override.tf": locked }).check();
    expect(findings).toMatchObject([{ severity: "error", file: "override.tf", fix: "Run git-crypt unlock." }]);
  });

  test("keeps IDs from being built", () => {
    expect(() => open({ "main.tf": PROBE, "secrets.tf": locked }).ids()).toThrow("git-crypt unlock");
  });
});

test("advice that holds in one environment only says so", () => {
  const { findings } = open({
    "main.tf": `variable "on" {}\nresource "terraform_data" "a" {\n count = var.on ? 1 : 0\n}\n${importBlock("terraform_data.a", "a")}`,
    "env/build.tfvars": "on = false\n",
    "env/prod.tfvars": "on = true\n",
  }).check();
  expect(findings).toMatchObject([
    { message: expect.stringMatching(/^In build: /), fix: expect.stringContaining("That is for build") },
  ]);
});

test("a module that is checked by itself is not asked for the aliases that its callers pass", () => {
  const hcl = `
    terraform {
      required_providers {
        aws = { source = "hashicorp/aws", configuration_aliases = [aws.other] }
      }
    }
    resource "aws_s3_bucket" "a" {
      provider = aws.other
    }
    ${PROBE}`;
  const files = { ".git/HEAD": "", "modules/lake/main.tf": hcl, "root/main.tf": hcl };
  expect(faults(open(files, { directory: "modules/lake" }).check())).not.toContain("error core/provider-missing");
  expect(faults(open(files, { directory: "root" }).check())).toContain("error core/provider-missing");
});

test("a recursive check without imports counts the root modules that are blocked", () => {
  const page = formatReport(open({ "a/main.tf": AWS, "b/main.tf": "resource {", "c/main.tf": AWS }).checkAll());
  expect(page).toContain("No import is reached in 3 root modules: 1 blocked.");
});
