import { describe, expect, test } from "vitest";
import { open, stateOf } from "../support/hcl.js";
import {
  call,
  engineOf,
  expectByVersion,
  importing,
  logGroup,
  ofBlock,
  ofCommand,
  ofPlan,
  provider,
  TARGET,
} from "./judge.js";

const AWS = 'provider["registry.terraform.io/hashicorp/aws"]';
const WEST = provider('alias = "west"', 'region = "us-west-2"');
const ROOT = provider('region = "us-east-1"') + WEST;
const IN_WEST = logGroup("app", 'provider = "aws.west"');
const address = `module.m.${TARGET}`;
const MISSING = "blocked provider-missing";

const requiring = (entry) => `terraform {\nrequired_providers {\n${entry}\n}\n}\n`;
const withChild = (child, ...lines) => ({ "main.tf": ROOT + call("m", ...lines), "m/main.tf": child });
const usedBy = (files, at = address, version = "1.9.8") =>
  open(files, { engine: engineOf(version) }).providers(at).resources[0].provider;

describe("a resource's provider argument", () => {
  test("is ignored by the command before 0.12.10", () => {
    expectByVersion((version) => ofCommand(ROOT + IN_WEST, version), {
      "risky provider-ignored": "0.11.14, 0.12.9",
      clear: "0.12.10, 0.13.7, 1.15.5",
    });
  });
  test("can be given by a flag until 0.13", () => {
    expectByVersion((version) => ofCommand(ROOT + IN_WEST, version, { provider: "aws.west" }), {
      clear: "0.11.14, 0.12.9, 0.12.31",
      "blocked unsupported-feature": "0.13.7, 1.15.5, tofu 1.11.5",
    });
  });
  test("is overridden by the flag on 0.12", () => {
    expect(ofCommand(ROOT + IN_WEST, "0.12.31", { provider: "aws" })).toBe("risky provider-ignored");
  });
});

describe("the -provider flag", () => {
  const child = provider('alias = "far"') + logGroup("app", 'provider = "aws.far"');
  const files = withChild(child, 'providers = {\n"aws.far" = "aws.west"\n}');
  test("takes the root's name, and on 0.11 the module's too", () => {
    expectByVersion((version) => ofCommand(files, version, { address, provider: "aws.west" }), {
      clear: "0.11.14, 0.12.31",
    });
    expectByVersion((version) => ofCommand(files, version, { address, provider: "aws.far" }), {
      clear: "0.11.14",
      [MISSING]: "0.12.31",
    });
  });
});

test("0.11 configures the default provider although only an alias is used", () => {
  const judge = (env) => (version) => ofCommand(WEST + IN_WEST, version, { provider: "aws.west", env });
  expectByVersion(judge({}), { [MISSING]: "0.11.14", clear: "0.12.31" });
  expectByVersion(judge({ AWS_DEFAULT_REGION: "us-east-1" }), { clear: "0.11.14" });
});

test("without a default block an empty configuration is used", () => {
  expect(usedBy(WEST + logGroup("app"), TARGET)).toBe(AWS);
  expect(ofCommand(WEST + logGroup("app"), "1.9.8", { env: { AWS_REGION: "us-east-1" } })).toBe("clear");
});

describe("a child module", () => {
  test.each([
    ["inherits the default", withChild(logGroup("app")), AWS],
    ["takes what is passed", withChild(logGroup("app"), "providers = { aws = aws.west }"), `${AWS}.west`],
    ["inherits past an empty map", withChild(logGroup("app"), "providers = {}"), AWS],
    ["inherits past a map of aliases", withChild(logGroup("app"), "providers = { aws.west = aws.west }"), AWS],
    ["prefers its own block", withChild(provider('region = "eu-west-1"') + logGroup("app")), `module.m.${AWS}`],
    ["has a proxy", withChild(provider() + logGroup("app"), "providers = { aws = aws.west }"), `${AWS}.west`],
    ["is shadowed by an empty block", withChild(provider() + logGroup("app")), `module.m.${AWS}`],
    ["is shadowed by an alias-only block", withChild(provider('alias = "west"') + IN_WEST), `module.m.${AWS}.west`],
    [
      "inherits by source address",
      withChild(requiring('amazon = { source = "hashicorp/aws" }') + logGroup("app", "provider = amazon")),
      AWS,
    ],
  ])("%s", (_, files, expected) => {
    expect(usedBy(files)).toBe(expected);
  });

  test("hands on what it has to its children", () => {
    const below = (child, ...lines) => ({ ...withChild(child + call("n"), ...lines), "m/n/main.tf": logGroup("app") });
    const deep = `module.m.module.n.${TARGET}`;
    expect(usedBy(below("", "providers = { aws = aws.west }"), deep)).toBe(`${AWS}.west`);
    expect(usedBy(below(provider('region = "eu-west-1"')), deep)).toBe(`module.m.${AWS}`);
  });

  const DECLARED = requiring('aws = { source = "hashicorp/aws", configuration_aliases = [aws.west] }');
  const OWN = provider('region = "eu-west-1"') + logGroup("app");
  test.each([
    ["never inherits an alias", withChild(IN_WEST), { [MISSING]: "0.12.31, 0.13.7, 1.15.5" }],
    ["must be passed its configuration_aliases", withChild(DECLARED + logGroup("app")), { [MISSING]: "1.3.9, 1.15.5" }],
    [
      "must declare an alias on 0.12 and 0.13",
      withChild(IN_WEST, "providers = { aws.west = aws.west }"),
      { [MISSING]: "0.12.31, 0.13.7", clear: "1.3.9, 1.15.5" },
    ],
    [
      "cannot be passed what does not exist",
      withChild(logGroup("app"), "providers = { aws = aws.north }"),
      { [MISSING]: "0.13.7, 1.15.5" },
    ],
    [
      "cannot have its own block replaced on 1.x",
      withChild(OWN, "providers = { aws = aws.west }"),
      { clear: "0.12.31, 0.13.7", [MISSING]: "1.3.9, 1.15.5" },
    ],
  ])("%s", (_, files, answers) => {
    expectByVersion((version) => ofCommand(files, version, { address }), answers);
  });

  test("with its own block cannot be repeated", () => {
    expect(ofBlock(withChild(OWN, "count = 1"), "1.9.8", { address: `module.m[0].${TARGET}` })).toBe(MISSING);
  });
});

test("a resource's alias must exist", () => {
  expect(ofCommand(ROOT + logGroup("app", "provider = aws.north"), "1.9.8")).toBe(MISSING);
});

test("a local name stands for its source", () => {
  const main = `${requiring('amazon = { source = "hashicorp/aws" }')}provider "amazon" {\nregion = "us-west-2"\n}\n`;
  const [resource] = open(main + logGroup("app")).providers(TARGET).resources;
  expect(resource).toMatchObject({ provider: AWS, settings: { region: "us-west-2" } });
});

describe("an import block's provider", () => {
  const naming = (name, to = TARGET) => importing(`to = ${to}`, 'id = "app"', `provider = ${name}`);
  test.each([
    ["may repeat the resource's", ROOT + logGroup("app", "provider = aws.west") + naming("aws.west"), "clear"],
    ["may not differ from it", ROOT + logGroup("app", "provider = aws.west") + naming("aws"), "blocked import-block"],
    ["may not name even the default alone", ROOT + logGroup("app") + naming("aws"), "blocked import-block"],
    [
      "is refused for a module",
      { ...withChild(logGroup("app")), "imports.tf": naming("aws", address) },
      "blocked import-block",
    ],
  ])("%s", (_, files, answer) => {
    expectByVersion((version) => ofPlan(files, version), { [answer]: "1.5.7, 1.15.5, tofu 1.11.5" });
  });
});

describe("for_each on a provider", () => {
  const REGIONS = provider('alias = "in"', 'for_each = { us = "us-west-2", eu = "eu-west-1" }', "region = each.value");
  const picking = (key) => REGIONS + logGroup("app", `provider = aws.in["${key}"]`);
  const US = 'provider["registry.opentofu.org/hashicorp/aws"].in["us"]';
  test("is OpenTofu's, from 1.9", () => {
    for (const judge of [ofCommand, ofBlock]) {
      expectByVersion((version) => judge(picking("us"), version), {
        clear: "tofu 1.9.1, tofu 1.11.5",
        "blocked unsupported-feature": "tofu 1.8.11, 1.15.5",
      });
    }
    expect(usedBy(picking("us"), TARGET, "tofu 1.11.5")).toBe(US);
  });
  test("needs a key that exists", () => {
    expect(ofCommand(picking("asia"), "tofu 1.11.5")).toBe(MISSING);
    expect(ofBlock(picking("asia"), "tofu 1.11.5")).toBe(MISSING);
  });
  test("is recorded in state for each instance", () => {
    const state = stateOf({ [TARGET]: { $provider: US, id: "app", name: "app" } });
    const files = { "main.tf": picking("us") + importing(`to = ${TARGET}`, 'id = "app"'), "terraform.tfstate": state };
    const { imports, findings } = open(files, { engine: "opentofu@1.11.5" }).check();
    expect(imports).toMatchObject([{ provider: US, managed: true }]);
    expect(findings.map(({ rule }) => rule)).toEqual(["core/leftover-import"]);
  });
});
