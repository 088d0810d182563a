import { describe, expect, test } from "vitest";
import { definePack, defineRule, listRules, packs } from "../src/index.js";
import { AWS, faults, importBlock, lockFile, open, PROBE, stateOf } from "./support/hcl.js";

const GROUP = `${AWS}resource "aws_cloudwatch_log_group" "app" {\n  name = "app"\n}\n`;
const rulesOf = (report) => report.findings.map(({ rule }) => rule);

describe("the example of each rule of core has its fault", () => {
  test.each(listRules().filter(({ example }) => example))("$id", ({ id, example }) => {
    const [, address, commandId, flag] = /^# terraform import (\S+) (\S+) ?(-\w+)?/.exec(example) ?? [];
    const command = address && { address, id: commandId, misplacedFlags: flag && [flag] };
    expect(
      rulesOf(
        open(
          {
            "main.tf": `${example}\n`,
            ...(example.includes("aws_") && { ".terraform.lock.hcl": lockFile("hashicorp/aws", "6.46.0") }),
          },
          { engine: example.includes("0.11") ? "terraform@0.11.14" : undefined },
        ).check(command),
      ),
    ).toContain(id);
  });
});

test("every rule says why", () => {
  for (const { id, why } of listRules(packs)) expect(why, id).toMatch(/\S\.$/);
});

describe("the founding reports get a way out", () => {
  test("a remote workspace is mentioned even without its variables", () => {
    const hcl = 'terraform {\n  cloud {}\n}\nresource "terraform_data" "a" {}\n';
    const report = open(hcl).check({ address: "terraform_data.a", id: "a" });
    expect(report.findings[0]).toMatchObject({
      rule: "core/remote-execution",
      severity: "info",
      message: expect.stringContaining("runs on this machine"),
    });
    expect(report.unchecked).toContainEqual(expect.objectContaining({ fix: "Pass the option remoteVars." }));
  });

  const dependent = {
    "main.tf": `module "roles" {\n  source = "./roles"\n}\nlocals {\n  role = module.roles.arn\n}\nprovider "aws" {\n  alias = "target"\n  assume_role {\n    role_arn = local.role\n  }\n}\nresource "aws_vpc" "a" {\n  provider = aws.target\n}\n`,
    "roles/main.tf": 'resource "aws_iam_role" "deploy" {}\noutput "arn" {\n  value = aws_iam_role.deploy.arn\n}\n',
  };

  test("an unknown provider setting comes with its chain of references", () => {
    const [finding] = open(dependent, { engine: "terraform@1.9.8" }).check({
      address: "aws_vpc.a",
      id: "vpc-0a1b2c3d",
    }).findings;
    expect(finding).toMatchObject({ rule: "core/provider-unknown-value", severity: "error", line: 10 });
    expect(finding.chain.map(({ text }) => text)).toEqual([
      "local.role",
      "module.roles.arn",
      "module.roles.aws_iam_role.deploy.arn",
    ]);
  });

  test("providers marks that configuration before any import", () => {
    const target = open(dependent)
      .providers()
      .providers.find(({ name }) => name === "aws.target");
    expect(target.unknownAtImport).toMatchObject([{ setting: "assume_role.role_arn", via: ["command", "block"] }]);
  });

  test("a mangled address is answered with the quoting of each shell", () => {
    const [{ fix }] = open('resource "a_b" "c" {}').check({ address: "a_b.c[ci]", id: "x" }).findings;
    expect(
      fix
        .split("\n")
        .slice(1)
        .map((line) => line.split(/ {2,}/).at(-1)),
    ).toEqual([`'a_b.c["ci"]'`, `PowerShell 7.3+: 'a_b.c["ci"]'`, `'a_b.c[\\"ci\\"]'`, `"a_b.c[\\"ci\\"]"`]);
  });
});

describe("import blocks", () => {
  test.each([
    ['import {\n to = a_b.c\n id = "x"\n count = 1\n}', "core/import-block"],
    ['import {\n to = data.a_b.c\n id = "x"\n}', "core/import-block"],
    ['import {\n to = a_b.c\n id = "x"\n identity = {}\n}', "core/import-block"],
    ['import {\n to = a_b.c\n id = ["x"]\n}', "core/import-block"],
    ["import {\n to = a_b.c\n id = a_b.c.name\n}", "core/id-unknown"],
    ['import {\n to = a_b.c\n id = "x"\n for_each = a_b.c.tags\n}', "core/import-block"],
    ['import {\n to = a_b.d\n id = "x"\n for_each = []\n}', "core/target-missing"],
    ['import {\n to = a_b.c\n identity = "x"\n}', "core/identity"],
  ])("%s is %s", (block, rule) => {
    expect(faults(open(`resource "a_b" "c" {}\n${block}\n`).check())).toEqual([`error ${rule}`]);
  });

  test("from 1.16 a child module imports for each of its instances", () => {
    const files = { "main.tf": 'module "m" {\n  source = "./m"\n  count = 2\n}\n', "m/main.tf": PROBE };
    const report = open(files).check();
    expect(report.imports.map(({ address }) => address)).toEqual([
      "module.m[0].terraform_data.probe",
      "module.m[1].terraform_data.probe",
    ]);
    expect([report.verdict, open(files, { engine: "terraform@1.15.5" }).check().verdict]).toEqual(["clear", "blocked"]);
  });

  test("-generate-config-out needs no resource block, and the ID is still checked", () => {
    const check = (id) =>
      faults(open(AWS + importBlock("aws_lambda_permission.a", id)).check({ generateConfigOut: "new.tf" }));
    expect([check("f/s"), check("s")]).toEqual([[], ["error core/id-format"]]);
  });

  test("one name in two regions is two objects", () => {
    const other =
      'provider "aws" {\n  alias = "us"\n  region = "us-east-1"\n}\nresource "aws_cloudwatch_log_group" "us" {\n  provider = aws.us\n  name = "app"\n}\n';
    const imports =
      importBlock("aws_cloudwatch_log_group.app", "app") + importBlock("aws_cloudwatch_log_group.us", "app");
    expect(faults(open(GROUP + other + imports).check())).toEqual([]);
  });

  test("one object under two addresses in state is damage, where one is about to be destroyed", () => {
    const object = { id: "app", name: "app" };
    const state = stateOf({ "aws_cloudwatch_log_group.app": object, "aws_cloudwatch_log_group.old": object });
    expect(open(GROUP, { state }).check().findings).toMatchObject([
      { rule: "core/duplicate-object", address: "aws_cloudwatch_log_group.old" },
    ]);
  });
});

describe("a plan, for any provider", () => {
  const change = (name, actions, more) => ({
    mode: "managed",
    type: "acme_db",
    name,
    provider_name: "example.com/acme/acme",
    change: { actions, before: { id: "db-1", size: 1 }, after: { id: "db-1", size: 2 }, ...more },
  });
  const check = (...resource_changes) => open({}, { plan: JSON.stringify({ resource_changes }) }).check();
  const importing = { id: "db-1" };

  test("an import that is replaced fails, and names the argument", () => {
    const report = check(change("a", ["delete", "create"], { importing, replace_paths: [["size"]] }));
    expect(report).toMatchObject({ verdict: "risky", imports: [{ address: "acme_db.a", verdict: "risky" }] });
    expect(report.findings[0].message).toContain("forced by size");
  });

  test("so does one that is destroyed under its old address", () => {
    expect(check(change("a", ["no-op"], { importing }), change("old", ["delete"])).findings[0].message).toContain(
      "destroys it as acme_db.old",
    );
  });

  test("a plan that failed settles nothing, and one that lacks an import says so", () => {
    const plan = (more) =>
      JSON.stringify({ terraform_version: "1.9.8", resource_changes: [change("a", ["no-op"])], ...more });
    expect(open(PROBE, { plan: plan({ errored: true }) }).check().failures).toHaveLength(1);
    expect(open(PROBE, { plan: plan() }).check()).toMatchObject({
      imports: [{ complete: false }],
      basis: [{ engine: { version: "1.9.8" } }],
    });
  });

  test("an update is risky, and a replacement without an import is none of ours", () => {
    expect(check(change("a", ["update"], { importing }))).toMatchObject({
      verdict: "risky",
      findings: [{ message: expect.stringContaining("changes size from 1 to 2") }],
    });
    expect(check(change("a", ["delete", "create"])).findings).toEqual([]);
  });
});

describe("severities, comments and custom rules", () => {
  const wrong = (comment = "") => `${GROUP}${comment}\n${importBlock("aws_cloudwatch_log_group.app", "other")}`;

  test("a severity can be raised or switched off", () => {
    const verdicts = ["error", "off"].map(
      (level) => open(wrong(), { severity: { "core/id-mismatch": level } }).check().verdict,
    );
    expect(verdicts).toEqual(["blocked", "clear"]);
  });

  test("a comment silences one rule, and only with a reason", () => {
    expect(open(wrong("# tfcustoms-ignore core/id-mismatch: it is to be replaced")).check()).toMatchObject({
      verdict: "clear",
      silenced: [{ reason: "it is to be replaced" }],
    });
    expect(open(wrong("# tfcustoms-ignore core/id-mismatch")).check().verdict).toBe("risky");
    expect(open(wrong("# tfcustoms-ignore core/id-format: another rule")).check().verdict).toBe("risky");
  });

  test("a rule that throws is named, and hides nothing", () => {
    const broken = defineRule({
      name: "broken",
      severity: "error",
      why: "It is.",
      import: (target) => target.nothing.here,
    });
    const report = open(wrong(), { packs: [definePack({ name: "acme", rules: [broken] })] }).check();
    expect(report).toMatchObject({
      complete: false,
      failures: [{ rule: "acme/broken" }],
      findings: [{ rule: "core/id-mismatch" }],
    });
  });

  test.each([() => "text", async () => {}, () => ({ message: "", severity: "fatal" })])(
    "so is one that returns no problem (%#)",
    (visitor) => {
      const rules = [{ name: "odd", severity: "error", why: "It is.", import: visitor }];
      expect(open(wrong(), { packs: [definePack({ name: "acme", rules })] }).check()).toMatchObject({
        failures: [{ rule: "acme/odd" }],
        verdict: "risky",
      });
    },
  );

  test("a misspelt visitor is refused", () => {
    const rules = [{ name: "odd", severity: "error", why: "It is.", imports() {} }];
    expect(() => open(PROBE, { packs: [definePack({ name: "acme", rules })] }).check()).toThrow(
      "has a function imports",
    );
  });

  test("a pack for another version of the API is one clear error", () => {
    expect(() => open(PROBE, { packs: [{ name: "acme", apiVersion: 99 }] }).check()).toThrow(
      /"acme" is built for version 99/,
    );
  });

  test("a report is plain JSON data", () => {
    const report = open(wrong()).check();
    expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
  });

  test("the graph lists modules, references and values", () => {
    const { graph } = open({
      "main.tf":
        'locals {\n  a = terraform_data.x.input\n}\nresource "terraform_data" "x" {\n  input = "v"\n}\nmodule "m" {\n  source = "./m"\n  for_each = toset(["k"])\n  a = local.a\n}\n',
      "m/main.tf": 'variable "a" {}\n',
    });
    expect(graph.modules().map(({ address }) => address)).toEqual(["", 'module.m["k"]']);
    expect([graph.references("module.m.var.a"), graph.references("local.a")]).toEqual([
      ["local.a", "module.m"],
      ["terraform_data.x"],
    ]);
    expect(graph.evaluate("upper(var.a)", 'module.m["k"]')).toEqual({ kind: "known", value: "V" });
  });
});
