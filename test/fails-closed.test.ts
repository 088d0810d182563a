import util from "node:util";
import { describe, expect, test } from "vitest";
import { defineId, definePack, defineRule, formatSarif, inspect, memory, valueOf } from "../src/index.js";
import { testRule } from "../src/testing.js";
import { AWS, faults, importBlock, open, PROBE, stateOf } from "./support/hcl.js";
import { folder, run } from "./support/run.js";

const rule = (fields) => defineRule({ name: "r", severity: "error", why: "Because.", ...fields });
const house = (fields) => definePack({ name: "house", rules: [rule(fields)] });

test("a second pack for a provider adds its types, and leaves the others to the first", () => {
  const type = (name) => (name === "aws_new" ? { id: defineId(["{a}/{b}"]) } : undefined);
  const packs = [definePack({ name: "more", provider: { sources: ["hashicorp/aws"], type } })];
  const hcl = `${AWS}resource "aws_lambda_permission" "a" {}\nresource "aws_new" "b" {}\n`;
  const inspection = open(hcl + importBlock("aws_lambda_permission.a", "sid") + importBlock("aws_new.b", "x"), {
    packs,
  });
  expect(faults(inspection.check())).toEqual(["error core/id-format", "error core/id-format"]);
  expect(valueOf(inspection.graph.resource("aws_new.b").provider.scope("region"))).toBe("eu-west-1");
});

test("a report in which a rule threw is never clear", () => {
  const packs = [house({ graph: () => JSON.parse("{") })];
  const inspection = open(PROBE, { packs });
  expect(inspection.check()).toMatchObject({ verdict: "risky", complete: false, imports: [{ verdict: "risky" }] });
  expect(inspection.checkAll().verdict).toBe("risky");
});

test.each([
  ["^4.0", '"~> 4.0"'],
  ["4.x", '"~> 4.0"'],
  ["4.2.x", '"~> 4.2.0"'],
  ["banana", '">= 4.0, < 4.31"'],
])("a pack that affects %s is refused, with the right spelling", (provider, spelling) => {
  expect(() => open(PROBE, { packs: [house({ affects: { provider } })] }).check()).toThrow(spelling);
});

test.each([{ severity: { "house/no-users": "error" } }, { given: { "house.team": "shop" } }])(
  "settings that name a pack which is not loaded stop the command",
  async (settings) => {
    const directory = folder({ "main.tf": PROBE, "tfcustoms.config.json": JSON.stringify(settings) });
    expect(await run(directory, ["check"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/"house".*TFCUSTOMS_PACKS.*settings/s),
    });
  },
);

test.each([{ "core/id-mismatch": "warn" }, { "core/id-mismach": "error" }])(
  "the severity %j is refused",
  (severity) => {
    expect(() => open(PROBE, { severity }).check()).toThrow(expect.objectContaining({ name: "InputError" }));
  },
);

describe("a resource", () => {
  const hcl = `${AWS}resource "terraform_data" "first" {}
resource "aws_s3_bucket" "b" {
  count      = 1
  bucket     = "written"
  tags       = { Team = "shop" }
  depends_on = [terraform_data.first]
  lifecycle {
    ignore_changes = all
  }
}
${importBlock("aws_s3_bucket.b[0]", "live")}`;
  const inspection = open(hcl);
  const bucket = inspection.graph.resource("aws_s3_bucket.b[0]");

  test("gives what is written, and under planned what the object keeps", () => {
    expect([valueOf(bucket.get("bucket")), valueOf(bucket.get("tags.Team"))]).toEqual(["written", "shop"]);
    expect(valueOf(bucket.planned.get("bucket"))).toBe("live");
  });

  test("gives its meta-arguments, without evaluating addresses", () => {
    expect(valueOf(bucket.get("count"))).toBe("1");
    expect(valueOf(bucket.items("depends_on")).map(valueOf)).toEqual(["terraform_data.first"]);
    expect(valueOf(bucket.get("lifecycle.ignore_changes"))).toBe("all");
    expect(inspection.check().verdict).toBe("clear");
  });

  test("has references under a keyed address, and a typo is refused", () => {
    expect(inspection.graph.references("aws_s3_bucket.b[0]")).toEqual(["terraform_data.first"]);
    expect(inspection.graph.dependents("terraform_data.first")).toMatchObject([{ from: "aws_s3_bucket.b" }]);
    expect(() => inspection.graph.references("aws_s3_bucket.c")).toThrow("Did you mean aws_s3_bucket.b?");
  });
});

test("no object of the model prints the source or the state", () => {
  const hcl = `provider "aws" {\n  secret_key = "zqMARKER"\n}\nresource "aws_iam_user" "a" {\n  name = "a"\n}\n`;
  const state = stateOf({ "aws_iam_access_key.k": { id: "k", secret: "zqMARKER" } });
  const { graph } = open(hcl + importBlock("aws_iam_user.a", "a"), { state });
  const [resource] = graph.resources();
  const shown = [
    graph,
    resource,
    resource.provider,
    resource.provider.declaredAt,
    resource.provider.at("secret_key"),
    resource.at("name"),
    resource.declaredAt,
    resource.providerChain,
    graph.imports(),
    graph.requests(),
    graph.stateObjects(),
  ];
  expect(util.inspect([shown, graph.moduleTree(), graph.importBlocks()], { depth: null })).not.toContain("zqMARKER");
  expect(JSON.stringify(shown)).not.toContain("zqMARKER");
});

test("files in memory may have absolute paths, and a read that is asynchronous is refused by name", () => {
  expect(inspect(memory({ "/main.tf": PROBE })).check().imports).toHaveLength(1);
  const files = memory({ "main.tf": PROBE });
  expect(() => inspect({ ...files, read: async () => "" }).check()).toThrow("returned a promise");
});

testRule(
  test,
  rule({ reportAs: "core/id-format", logs: [{ text: /bad widget/, explain: () => ({ message: "Refused." }) }] }),
  {
    flagged: [{ log: "Error: bad widget ID\n" }],
    clear: [{ log: 'Error: unexpected format for ID ("a"), expected A/B\n' }],
  },
);

describe("a plan", () => {
  test("that failed on generated configuration invents no state", () => {
    const object = { mode: "managed", type: "terraform_data", name: "probe", values: { id: "probe" } };
    const plan = {
      errored: true,
      prior_state: { values: { root_module: { resources: [object] } } },
      resource_changes: [{ ...object, change: { actions: ["no-op"], generated_config: "resource {}" } }],
    };
    expect(open(PROBE, { plan: JSON.stringify(plan) }).check().imports).toMatchObject([{ managed: false }]);
  });

  test("does not decide an ephemeral variable", () => {
    const hcl = 'variable "region" {\n  default   = "us-east-1"\n  ephemeral = true\n}\n';
    const plan = JSON.stringify({ resource_changes: [], variables: { region: { value: "us-east-1" } } });
    const region = (variables) => open(hcl, { plan, variables }).graph.evaluate("var.region");
    expect(region([]).kind).toBe("unknown");
    expect(region([{ name: "region", value: "eu-west-1" }]).test((value) => value === "eu-west-1")).toBe(true);
  });
});

describe("SARIF for GitHub", () => {
  const runOf = (report) => JSON.parse(formatSarif(report)).runs[0];

  test("has a file for every result, and a short description for every rule", () => {
    const { results, tool } = runOf(open({ "infra.tf": PROBE }).check({ address: "terraform_data.missing", id: "x" }));
    expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual(["infra.tf"]);
    expect(tool.driver.rules[0].shortDescription.text).not.toBe("");
  });

  test("leaves silenced findings out", () => {
    const report = open(
      `# tfcustoms-ignore core/target-missing: later\n${importBlock("terraform_data.a", "x")}`,
    ).check();
    expect(report.silenced).toHaveLength(1);
    expect(runOf(report).results).toEqual([]);
  });
});
