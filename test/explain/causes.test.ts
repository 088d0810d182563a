import fs from "node:fs";
import path from "node:path";
import { definePack, formatExplanation, inspect, memory } from "@tfcustoms/core";
import { disk } from "@tfcustoms/core/node";
import { describe, expect, test } from "vitest";
import { CONFORMANCE, explain } from "./fixtures.js";

const importing = (address: string, id: string): string => `${address}: Importing from ID "${id}"...\n\n`;
const reading = (address: string, id: string): string =>
  `${importing(address, id)}${address}: Import prepared!\n${address}: Refreshing state... [id=${id}]\n\n`;
const NOT_FOUND = "Error: Cannot import non-existent remote object\n\n";
const firstOf = (log: string, files = {}) => explain(log, memory(files)).findings[0];

describe("a pack's signatures", () => {
  test.each([
    ["Google's", "Error: invalid specifier. Expecting zone/name"],
    ["AWS's", 'Error: unexpected format of ID ("aws-logs"), expected zone/name'],
  ])("%s reasons are not given for another provider's refusal", (_pack, error) => {
    for (const log of [error, importing("acme_db.a", "aws-logs") + error]) {
      const { rule, why, fix, links } = firstOf(log);
      expect({ rule, links }).toEqual({ rule: "core/id-format", links: undefined });
      expect(`${why} ${fix}`).not.toMatch(/AWS|self link|tfcustoms/);
    }
  });

  test("do not speak of an error that the engine puts on another provider", () => {
    const log = 'Error: invalid_grant\n\n  with provider["registry.terraform.io/acme/acme"],\n  on main.tf line 1:\n';
    expect(explain(log).findings).toEqual([]);
  });

  test("speak of their provider's credentials during another's import", () => {
    const log = "$ terraform import acme_db.a a\nError: No valid credential sources found\n";
    expect(firstOf(log).rule).toBe("aws/credentials");
  });

  test("keep to the versions that they affect, whatever the pack is called", () => {
    const logs = [{ text: /Odd thing/, explain: () => ({ message: "It is odd." }) }];
    const pack = definePack({
      name: "cloud",
      provider: { sources: ["acme/acmerm"], type: () => undefined },
      rules: [{ name: "odd", severity: "error", why: "It was.", affects: { provider: "< 3.0.0" }, logs }],
    });
    const rulesIn = (version: string): string[] =>
      inspect(memory({}), { packs: [pack] })
        .explain(`+ provider registry.terraform.io/acme/acmerm v${version}\n\nError: Odd thing\n`)
        .findings.map(({ rule }) => rule);
    expect([rulesIn("2.9.0"), rulesIn("4.10.0")]).toEqual([["cloud/odd"], []]);
  });
});

test("a pack's rule can say that it lies behind a symptom", () => {
  const rule = { name: "moved", severity: "warning", why: "It is so.", import: () => ({ message: "It has moved." }) };
  const files = memory({ "main.tf": 'resource "acme_db" "a" {}\n' });
  const causeWith = (links: object): string =>
    inspect(files, { packs: [definePack({ name: "acme", rules: [{ ...rule, ...links }] })] }).explain(
      importing("acme_db.a", "a") + NOT_FOUND,
    ).findings[0].rule;
  expect(causeWith({})).toBe("core/non-existent-object");
  expect(causeWith({ behind: ["core/non-existent-object"] })).toBe("acme/moved");
});

test.each([
  ["a token", 'Error: invalid format of api token "MARKER"'],
  ["a key", 'Error: could not parse "MARKER" as a private key'],
  ["a client's ID", 'Error: invalid client id "MARKER"'],
  ["an ID that state lacks", 'Error: Unexpected ID format (""), expected numerical ID'],
  ["another object's ID", `${reading("acme_vm.a", "/vms/a")}Error: parsing Disk ID "/disks/MARKER": invalid id`],
  [
    "a new object's argument",
    'aws_route.a: Creating...\nError: unexpected format of ID ("MARKER")\n\n  with aws_route.a,',
  ],
  ["an AWS secret", `${reading("aws_iam_user.a", "deployer")}Error: invalid format of api token "MARKER"`],
])("the refusal of %s is not taken for the import ID's, and is not repeated", (_name, log) => {
  const explanation = explain(log);
  expect(explanation.findings.map(({ rule }) => rule)).not.toContain("core/id-format");
  expect(JSON.stringify(explanation)).not.toContain("MARKER");
});

test.each([
  ['invalid id ("db1") specified, should be in format "teamID/databaseID"', "teamID/databaseID"],
  ["invalid identifier db1, expected <team name>/<database>", "<team name>/<database>"],
  ["import format error: to import a database, use the format {team}--{name}", "{team}--{name}"],
  ['unexpected ID format ("db1"); expected team:name or team:region:name', "team:name or team:region:name"],
  ['Unexpected Import Identifier\n\nExpected import identifier with format: team,name. Got: "x/y"', "team,name"],
])("the provider's own form is passed on: %s", (error, form) => {
  const { message, likely, fix } = firstOf(`${importing("acme_db.a", "db1")}Error: ${error}`);
  expect(message).toContain(`The provider asks for ${form}.`);
  expect(likely).toBeUndefined();
  expect(fix).not.toContain("tfcustoms");
});

test.each([
  ["C:/Program Files/Git/ops/logs", "Error: invalid id"],
  ["D:/tools/msys64/ops/logs", NOT_FOUND],
])("a path before the ID is Git Bash's: %s", (id, error) => {
  const { fix, suggestedId } = firstOf(importing("aws_cloudwatch_log_group.a", id) + error);
  expect(fix).toContain("MSYS_NO_PATHCONV=1");
  expect(suggestedId).toBe("/ops/logs");
});

test.each([
  ['strconv.Atoi: parsing "orders": invalid syntax', "core/id-format", "number"],
  ['parsing "orders": expected the segment "Vaults" to be "vaults"', "core/id-format", '"vaults"'],
  ["Not implemented", "core/not-importable", "acme_db"],
  ["Value Conversion Error\n\nThis is always an error in the provider.\n\nPath: owner", "core/provider-bug", "owner"],
  ['strconv.Atoi: parsing "": invalid syntax', "core/provider-bug", "empty"],
  ['Get "http://localhost/api/v1/x": dial tcp [::1]:80: connection refused', "core/provider-access", "localhost"],
  ["GET /databases: 401 Bad credentials", "core/provider-access", "credentials"],
  [
    "The provider returned a resource missing an identifier during ImportResourceState.",
    "core/non-existent-object",
    "no object",
  ],
])("words that many providers use: %s", (error, rule, words) => {
  expect(firstOf(`${importing("acme_db.a", "orders")}Error: ${error}`)).toMatchObject({
    rule,
    message: expect.stringContaining(words),
  });
});

test.each([
  "Error: Failed to get existing workspaces: dial tcp: lookup state.example: no such host",
  "Error: error loading state: 403 Forbidden",
])("the engine's own connection is not a provider's: %s", (log) => {
  expect(explain(log).findings).toEqual([]);
});

test("a debug log alone shows that a provider's process has gone", () => {
  const line = 'plugin6.(*GRPCProvider).ReadResource: error="rpc error: code = Unavailable desc = EOF"';
  expect(firstOf(`2026-03-12T09:41:07.120Z [ERROR] ${line}\n`).rule).toBe("core/provider-crash");
});

test("a bare not found is a symptom, and a known cause is shown before any number of them", () => {
  const absent = Array.from({ length: 25 }, (_, index) => importing(`acme_db.a${index}`, `db${index}`) + NOT_FOUND);
  const explanation = explain(
    `${absent.join("")}${importing("acme_x.b", "b")}Error: Resource Import Not Implemented\n`,
  );
  expect(explanation.findings[0]).toMatchObject({ symptom: true, likely: true });
  const text = formatExplanation(explanation);
  expect(text.match(/^(?:CAUSE|LIKELY|SYMPTOM)/gm).slice(0, 2)).toEqual(["CAUSE", "SYMPTOM"]);
  expect(text).toContain("1 known cause, 25 symptoms");
});

test("a generated lookup is known by its name, without the configuration", () => {
  const log = "Error: multiple EC2 VPCs matched\n\n  with data.aws_vpc.import_main,\n  on imports.tf line 1:\n";
  expect(firstOf(log)).toMatchObject({ rule: "core/lookup-failed", fix: expect.stringContaining("--ids") });
});

test("nobody is sent to generate for a type that no pack knows", () => {
  const log = "acme_db.a: Creating...\n\nError: the database already exists\n\n  with acme_db.a,";
  for (const files of [{}, { "main.tf": 'resource "acme_db" "a" {}\n' }])
    expect(firstOf(log, files).fix).toContain("add an import block");
});

describe("a script's commands", () => {
  const main =
    'resource "aws_iam_role_policy" "p" {\n  count = 300\n  role = "worker"\n  name = "p${count.index}"\n}\n';
  const failing = (index: number, id: string): string =>
    `${importing(`aws_iam_role_policy.p[${index}]`, id)}Error: ${id} will not do\n\n`;

  test("are all checked, with one graph", () => {
    let graphs = 0;
    const rules = [{ name: "count", severity: "info", why: "It counts.", graph: () => void graphs++ }];
    const log = Array.from({ length: 300 }, (_, index) => failing(index, `p${index}`)).join("");
    inspect(memory({ "main.tf": main }), { packs: [definePack({ name: "test", rules })] }).explain(log);
    expect(graphs).toBe(1);
    expect(explain(log, memory({ "main.tf": main })).findings.at(-1).suggestedId).toBe("worker:p299");
  });

  test("that try an address or an ID again are no duplicates", () => {
    const log = failing(0, "worker:p0") + failing(0, "worker:p1") + failing(1, "worker:p1");
    const { findings, next } = explain(log, memory({ "main.tf": main }));
    expect([...findings, ...next].filter(({ rule }) => rule.includes("duplicate"))).toEqual([]);
  });
});

test("an object that is imported and destroyed gives one finding, with or without the state", () => {
  const directory = path.join(CONFORMANCE, "cases/faults/other-type-s3-object-explain");
  const log = fs.readFileSync(path.join(directory, "plan.log"));
  expect(explain(log).findings).toMatchObject([{ rule: "core/replace-after-import", likely: true }]);
  const { findings } = explain(log, disk(directory));
  expect(findings.map(({ rule, likely }) => [rule, likely])).toEqual([["core/duplicate-object", undefined]]);
});
