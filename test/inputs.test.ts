import { describe, expect, test } from "vitest";
import { AWS, faults, importBlock, lockFile, open, PROBE, stateOf } from "./support/hcl.js";

const basisOf = (files, options) => open(files, options).check().basis[0];
const required = (constraint) => `terraform {\n  required_version = "${constraint}"\n}\n`;
const backend = (type, body = "") => `terraform {\n  backend "${type}" {\n${body}\n  }\n}\n`;
const CLOUD = 'terraform {\n  cloud {\n    workspaces {\n      name = "prod"\n    }\n  }\n}\n';

describe("the engine", () => {
  test.each([
    [{}, "terraform 1.16.0"],
    [{ ".terraform-version": "1.5.7\r\n" }, "terraform 1.5.7"],
    [{ ".terraform-version": "latest:^1.5\n" }, "terraform 1.5.7"],
    [{ "../.opentofu-version": "1.9.1" }, "opentofu 1.9.1"],
    [{ "../.tool-versions": "nodejs 20.1.0\nterraform 1.7.5 # pinned\n" }, "terraform 1.7.5"],
    [{ "mise.toml": '[tools]\nopentofu = "1.10.2"\n' }, "opentofu 1.10.2"],
    [{ "../../.terraform-version": "1.5.7", "../.git/HEAD": "" }, "terraform 1.16.0"],
    [{ "versions.tf": required("~> 1.6.0") }, "terraform 1.6.6"],
    [{ "versions.tf": required("1.8.2") }, "terraform 1.8.2"],
    [{ "versions.tf": required(">= 1.5, < 1.10") }, "terraform 1.9.8"],
    [{ "extra.tofu": "" }, "opentofu 1.12.0"],
    [
      { ".terraform.lock.hcl": lockFile("hashicorp/aws", "6.46.0").replace("terraform.io", "opentofu.org") },
      "opentofu 1.12.0",
    ],
  ])("%j means %s", (files, wanted) => {
    const { product, version } = basisOf({ "main.tf": PROBE, ...files }).engine;
    expect(`${product} ${version}`).toBe(wanted);
  });

  test("a range that excludes a feature is reported", () => {
    expect(faults(open(required("~> 1.4.0") + PROBE).check())).toEqual(["error core/unsupported-feature"]);
  });

  test("a quoted type narrows the range to versions that take it", () => {
    expect(basisOf('variable "a" {\n  type = "string"\n  default = ""\n}\n').engine.version).toBe("0.14.11");
  });

  const zeroCount =
    'resource "terraform_data" "a" {\n  count = 0\n}\nresource "terraform_data" "b" {\n  count = length(terraform_data.a)\n}\nresource "terraform_data" "c" {}\n';
  const command = { address: "terraform_data.c", id: "c" };

  test("the newest judges, and a note says where an older one differs", () => {
    const report = open(required(">= 1.5") + zeroCount).check(command);
    expect(report.verdict).toBe("blocked");
    expect(report.findings.at(-1)).toMatchObject({
      rule: "core/engine-version",
      message: expect.stringContaining("1.5 to 1.13, which may be in use too, this is clear"),
    });
  });

  test("state gives a lower bound", () => {
    const { findings } = open({ "main.tf": zeroCount, "terraform.tfstate": stateOf({}, "1.14.2") }).check(command);
    expect(findings.map(({ rule }) => rule)).toEqual(["core/target-unknown-expansion"]);
  });

  test("a .tofu file hides the .tf file of its name", () => {
    expect(open({ "main.tf": "not hcl {", "main.tofu": PROBE }).check().verdict).toBe("clear");
  });

  test("before 0.12, a file that does not parse is unchecked", () => {
    const report = open(
      { "main.tf": 'resource "a_b" "c" {}\n', "old.tf": 'locals { a = "x", b = "y" }\n' },
      { engine: "terraform@0.11.14" },
    ).check({ address: "a_b.c", id: "x" });
    expect(report.verdict).toBe("clear");
    expect(report.unchecked).toContainEqual(expect.objectContaining({ rule: "core/syntax", file: "old.tf" }));
  });
});

describe("provider versions", () => {
  const vpc = (version) =>
    `terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "${version}" }\n  }\n}\n${AWS}resource "aws_default_vpc" "a" {}\n${importBlock("aws_default_vpc.a", "vpc-0a1b2c3d")}`;
  const severities = (files) =>
    open(files)
      .check()
      .findings.filter(({ rule }) => rule === "core/not-importable")
      .map(({ severity }) => severity);

  test("a known bug blocks only where every version in the range has it", () => {
    expect(["~> 6.20.0", "~> 6.0", "~> 5.0"].map((range) => severities(vpc(range)))).toEqual([["error"], ["info"], []]);
  });

  test("the lock file beats the constraint", () => {
    expect(
      severities({ "main.tf": vpc("~> 6.0"), ".terraform.lock.hcl": lockFile("hashicorp/aws", "6.46.0") }),
    ).toEqual(["error"]);
  });

  const permission = `${AWS}resource "aws_lambda_permission" "a" {}\n${importBlock("aws_lambda_permission.a", "Allow")}`;

  test("on a release newer than the data, a wrong format is a note", () => {
    const { verdict, findings } = open({
      "main.tf": permission,
      ".terraform.lock.hcl": lockFile("hashicorp/aws", "6.999.0"),
    }).check();
    expect([verdict, findings[0].rule]).toEqual(["clear", "core/id-format"]);
  });

  test("another major version is unchecked", () => {
    expect(
      open({ "main.tf": permission, ".terraform.lock.hcl": lockFile("hashicorp/aws", "9.0.0") }).check(),
    ).toMatchObject({ findings: [], complete: false });
  });
});

describe("state and workspace", () => {
  const state = stateOf({ "terraform_data.probe": { id: "probe" } });
  const isManaged = (files, options) => open({ "main.tf": PROBE, ...files }, options).check().imports[0].managed;

  test("the local backend's file is found by path and workspace", () => {
    expect(isManaged({})).toBe(false);
    expect(isManaged({ "terraform.tfstate": state })).toBe(true);
    expect(isManaged({ "b.tf": backend("local", 'path = "x/y.tfstate"'), "x/y.tfstate": state })).toBe(true);
    expect(isManaged({ "terraform.tfstate": state }, { workspace: "prod" })).toBe(false);
    expect(
      isManaged(
        { "terraform.tfstate.d/prod/terraform.tfstate": state, "d/environment": "prod" },
        { env: { TF_DATA_DIR: "d" } },
      ),
    ).toBe(true);
  });

  test.each(["s3", "gcs"])("on %s the state is unseen and the workspace unknown", (type) => {
    const report = open({ "main.tf": backend(type) + PROBE, "terraform.tfstate": state }).check();
    expect(report.basis[0]).toMatchObject({ state: { status: "unseen" }, workspace: { name: null } });
    expect(report).toMatchObject({ verdict: "clear", complete: false, imports: [{ managed: false, complete: false }] });
    expect(report.unchecked[0].fix).toContain("terraform state pull | tfcustoms check --state -");
  });

  test("with an unseen state, what depends on it is unchecked and a wrong ID still holds", () => {
    const hcl = `${backend("s3")}${AWS}resource "aws_vpc" "a" {}\nresource "aws_lambda_permission" "b" {\n  count = length(aws_vpc.a.id)\n}\n`;
    expect(open(hcl).check({ address: "aws_vpc.a", id: "vpc-0a1b2c3d" })).toMatchObject({
      verdict: "clear",
      complete: false,
    });
    const [finding] = open(hcl + importBlock("aws_lambda_permission.b[0]", "x")).check().findings;
    expect(finding).toMatchObject({
      rule: "core/id-format",
      unlessImported: expect.stringContaining("`terraform state pull | tfcustoms check --state -`"),
    });
  });

  test("the workspace comes from the option, the environment, the selection and the cloud block, in that order", () => {
    const files = { "main.tf": CLOUD, ".terraform/environment": "selected" };
    const names = [
      basisOf(files, { workspace: "flag", env: { TF_WORKSPACE: "env" } }),
      basisOf(files, { env: { TF_WORKSPACE: "env" } }),
      basisOf(files),
      basisOf(CLOUD),
    ];
    expect(names.map(({ workspace }) => workspace.name)).toEqual(["flag", "env", "selected", "prod"]);
  });

  test("a state of version 3 is nested and keyed", () => {
    const attributes = { "tags.%": "1", "tags.a.b": "c", "ports.#": "2", "ports.1.to": "9", "ports.0.to": "8" };
    const modules = [
      {
        path: ["root", "net"],
        resources: { "aws_vpc.a.1": { provider: "provider.aws", primary: { id: "vpc-1", attributes } } },
      },
    ];
    const object = open(AWS, { state: JSON.stringify({ version: 3, modules }) }).graph.stateObject(
      "module.net.aws_vpc.a[1]",
    );
    expect([object.get("id"), object.json("tags"), object.get("ports.1.to")].map(({ value }) => value)).toEqual([
      "vpc-1",
      { "a.b": "c" },
      "9",
    ]);
    expect(object.provider.name).toBe("aws");
  });

  test.each([
    [
      "moved {\n from = a_b.old\n to = a_b.mid\n}\nmoved {\n from = a_b.mid\n to = a_b.new\n}\n",
      'a_b.old["k"]',
      'a_b.new["k"]',
    ],
    ['moved {\n from = a_b.c\n to = a_b.c["k"]\n}\n', "a_b.c", 'a_b.c["k"]'],
    ["moved {\n from = module.a\n to = module.b\n}\n", "module.a[1].a_b.c", "module.b[1].a_b.c"],
    ['moved {\n from = module.a[0]\n to = module.a["x"]\n}\n', "module.a[1].a_b.c", "module.a[1].a_b.c"],
    ["moved {\n from = a_b.c\n to = module.a.a_b.c\n}\n", "a_b.c[2]", "module.a.a_b.c[2]"],
    ['resource "a_b" "c" {\n count = 1\n}\n', "a_b.c", "a_b.c[0]"],
  ])("%s takes %s to %s", (hcl, from, to) => {
    expect(open(hcl, { state: stateOf({ [from]: { id: "x" } }) }).graph.stateObjects()[0].address).toBe(to);
  });
});

describe("variables", () => {
  const declared = 'variable "a" {\n  default = "default"\n}\n';

  test("each source beats those before it", () => {
    const files = { "main.tf": declared, "late.tfvars": 'a = "file"' };
    const options = { env: {}, variables: [] };
    const steps = {
      default: () => {},
      env: () => (options.env.TF_VAR_a = "env"),
      tfvars: () => (files["terraform.tfvars"] = 'a = "tfvars"'),
      json: () => (files["terraform.tfvars.json"] = '{ "a": "json" }'),
      auto: () => (files["a.auto.tfvars"] = 'a = "auto"'),
      later: () => (files["b.auto.tfvars.json"] = '{ "a": "later" }'),
      flag: () => options.variables.push({ name: "a", value: "flag" }),
      file: () => options.variables.push({ file: "late.tfvars" }),
    };
    for (const [name, step] of Object.entries(steps)) {
      step();
      expect(open(files, options).graph.evaluate("var.a").value).toBe(name);
    }
  });

  test("a flag's text is HCL only for a complex type", () => {
    const hcl = 'variable "a" {\n  type = list(number)\n}\nvariable "b" {}\n';
    const variables = ["a", "b"].map((name) => ({ name, value: "[1]" }));
    expect(open(hcl, { variables }).graph.evaluate("[var.a, var.b]").value).toEqual([[1], "[1]"]);
  });

  const unset = `variable "a" {}\n${PROBE}`;

  test("an unset one blocks under -input=false, and is otherwise out of sight", () => {
    expect(faults(open(unset, { input: false }).check())).toEqual(["error core/variable-missing"]);
    for (const report of [
      open(unset).check(),
      open(unset).checkAll(),
      open({ "main.tf": unset, "terragrunt.hcl": "" }).check(),
      open(CLOUD + unset).check(),
    ]) {
      expect(report.verdict).toBe("clear");
    }
    expect(open(CLOUD + unset, { remoteVars: '{ "data": [] }' }).check().verdict).toBe("blocked");
  });

  test("a default proves nothing where a pipeline may override it", () => {
    const hcl = `variable "on" {\n  default = false\n}\nresource "terraform_data" "a" {\n  count = var.on ? 1 : 0\n}\n${importBlock("terraform_data.a[0]", "a")}`;
    expect(faults(open(hcl).checkAll())).toEqual(["error core/target-key"]);
    expect(open({ "main.tf": hcl, "envs/prod.tfvars": "on = true" }).checkAll().verdict).toBe("clear");
    for (const report of [open(`variable "unset" {}\n${hcl}`).check(), open(CLOUD + hcl).check()]) {
      expect(report).toMatchObject({ verdict: "clear", complete: false });
    }
  });

  test.each([
    ["every instance", "count = 2", '["a"][1]'],
    ["the last instance of a count", "count = 2", '["a"][count.index]'],
    ["the last instance of a for_each", "for_each = { a = 0, b = 1 }", '[for n in ["a"] : [n][each.value]]'],
  ])("an argument that fails in %s stops the import", (_, repetition, input) => {
    const hcl = `resource "terraform_data" "a" {\n  ${repetition}\n  input = ${input}\n}\n${PROBE}`;
    expect(open(hcl).check().findings).toMatchObject([{ rule: "core/expression", line: 3 }]);
  });

  test("a validation that fails stops the import", () => {
    const hcl = `variable "a" {\n  default = 1\n  validation {\n    condition = var.a > 1\n    error_message = "No."\n  }\n}\n${PROBE}`;
    expect(open(hcl).check().findings).toMatchObject([{ rule: "core/expression", line: 4 }]);
  });
});

describe("modules", () => {
  const call = 'module "vpc" {\n  source = "acme/vpc/aws"\n}\n';
  const hcl = AWS + call + importBlock("module.vpc.aws_vpc.main", "vpc-0a1b2c3d");

  test("one that is not installed blocks nothing", () => {
    const report = open(hcl).check();
    expect(report).toMatchObject({ verdict: "clear", complete: false });
    expect(report.unchecked).toContainEqual(expect.objectContaining({ fix: "Run `terraform get`." }));
  });

  test("an installed one is read", () => {
    const manifest = JSON.stringify({ Modules: [{ Key: "vpc", Dir: ".terraform/modules/vpc" }] });
    const files = {
      "main.tf": hcl,
      ".terraform/modules/modules.json": manifest,
      ".terraform/modules/vpc/main.tf": 'resource "aws_vpc" "mian" {}',
    };
    expect(open(files).check().findings).toMatchObject([
      { rule: "core/target-missing", fix: "Did you mean module.vpc.aws_vpc.mian?" },
    ]);
  });

  test("the JSON syntax is checked like the native one", () => {
    const json = {
      resource: { terraform_data: { a: { for_each: { x: 1 } } } },
      import: [{ to: 'terraform_data.a["y"]', id: '${upper("y")}' }],
    };
    expect(open({ "main.tf.json": JSON.stringify(json) }).check()).toMatchObject({
      imports: [{ id: "Y" }],
      findings: [{ rule: "core/target-key" }],
    });
  });

  test("a recursive check finds the roots, and names each entry's", () => {
    const root = `module "m" {\n  source = "../../modules/m"\n}\n${importBlock("module.m.terraform_data.b", "x")}`;
    const files = {
      "envs/a/main.tf": root,
      "envs/b/main.tf": root,
      "modules/m/main.tf": 'resource "terraform_data" "a" {}',
      "envs/a/.terraform/x/main.tf": "{",
    };
    const seen = [];
    const report = open(files).checkAll({ onProgress: (name) => seen.push(name) });
    expect(seen).toEqual(["envs/a", "envs/b"]);
    expect(report.findings.map(({ root, file }) => [root, file])).toEqual([
      ["envs/a", "envs/a/main.tf"],
      ["envs/b", "envs/b/main.tf"],
    ]);
  });

  test("with a cache, only a file that changed is parsed again", () => {
    const cache = new Map();
    open({ "a.tf": PROBE, "b.tf": "" }, { cache }).check();
    const before = new Map(cache);
    const report = open({ "a.tf": PROBE, "b.tf": "{" }, { cache }).check();
    expect([...cache].map(([name, parsed]) => parsed === before.get(name))).toEqual([true, false]);
    expect(report.verdict).toBe("blocked");
  });
});
