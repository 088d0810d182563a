import { expect, test } from "vitest";
import { definePack, formatReport } from "../index.js";
import { checkPlan } from "./plan.fixture.js";

const acme = definePack({
  name: "acme",
  provider: {
    sources: ["hashicorp/acme"],
    tagArguments: ["marks"],
    type: () => ({ harmless: ["force_destroy"], sensitive: ["pin"] }),
  },
});
const judge = (change, hcl = "") => checkPlan({ "acme_db.a": change }, hcl, { packs: [acme] });
const written = (...lines) => `resource "acme_db" "a" {\n${lines.join("\n")}\n}\n`;

test("the worst change comes first, with its line and both values", () => {
  const { verdict, findings } = judge(
    { before: { tier: "a", size: 50, protect: true }, after: { tier: "b", size: 20, protect: false } },
    written('tier = "b"', "size = 20", "protect = false"),
  );
  expect(verdict).toBe("risky");
  expect(findings).toMatchObject([
    {
      message: "The plan imports this object, and changes size from 50 to 20.",
      harm: "overwrites",
      line: 3,
      chain: [
        { text: "it also changes protect from true to false", line: 4 },
        { text: "it also changes tier", line: 2 },
      ],
    },
  ]);
});

test.each([
  ["a tag that changes", { before: { marks: { a: "1" } }, after: { marks: { a: "2" } } }],
  ["a tag that goes", { before: { marks: { a: "1" } }, after: { marks: { b: "1" } } }],
  ["tags that are unknown", { before: { marks: { a: "1" } }, unknown: { marks: true } }],
  ["a key added to a map that holds no tags", { before: { env: { a: "1" } }, after: { env: { a: "1", b: "2" } } }],
  ["a value that was not read", { before: { code: null }, after: { code: "placeholder.zip" } }],
  ["a value that is cleared", { before: { note: "x" }, after: { note: null } }],
  ["a value in a nested block", { before: { backup: [{ days: 30 }] }, after: { backup: [{ days: 7 }] } }],
  ["a nested block that goes", { before: { rule: [{ port: 1 }, { port: 2 }] }, after: { rule: [{ port: 1 }] } }],
  ["an unknown value, with no configuration to say who sets it", { before: { v: "x" }, unknown: { v: true } }],
])("%s is risky", (_, change) => {
  expect(judge(change).verdict).toBe("risky");
});

test.each([
  ["an added tag", { before: { marks: { a: "1" } }, after: { marks: { a: "1", b: "2" } } }],
  [
    "an added tag of unknown value",
    { before: { marks: { a: "1" } }, after: { marks: { a: "1" } }, unknown: { marks: { b: true } } },
  ],
  ["an argument that lives in state", { before: { force_destroy: null }, after: { force_destroy: true } }],
  ["timeouts", { before: { timeouts: null }, after: { timeouts: { create: "1h" } } }],
  ["a default of false", { before: { publish: null }, after: { publish: false } }],
  ["what the provider computes", { before: { version: 1 }, unknown: { version: true } }],
  ["another spelling of nothing", { before: { list: null }, after: { list: [] } }],
])("%s is a note", (_, change) => {
  expect(judge(change, written())).toMatchObject({ verdict: "clear", findings: [{ severity: "info" }] });
});

test("a written value that is unknown until apply is risky", () => {
  const report = judge({ before: { policy: "{}" }, unknown: { policy: true } }, written('policy = "x"'));
  expect(report.findings[0].message).toContain("overwrites policy with a value that is not known until apply");
});

test.each([
  ["the plan", { before: { code: 7771 }, after: { code: 7772 }, sensitive: { code: true } }],
  ["the pack", { before: { pin: 7771 }, after: { pin: 7772 } }],
])("a number that %s marks as sensitive is not shown", (_, change) => {
  const report = judge(change);
  expect(report.findings[0].message).toContain("overwrites the secret");
  expect(JSON.stringify(report)).not.toContain("777");
});

test("harmless updates share one note, behind the harmful one", () => {
  const tagged = Array.from({ length: 30 }, (_, n) => [`acme_db.t${n}`, { after: { marks: { team: "shop" } } }]);
  const changes = { ...Object.fromEntries(tagged), "acme_db.z": { before: { days: 90 }, after: { days: 7 } } };
  const report = checkPlan(changes, "", { packs: [acme] });
  expect(report.findings.map(({ severity }) => severity)).toEqual(["warning", "info"]);
  expect(formatReport(report)).toMatch(/from 90 to 7[^]*imports 30 objects, and its update only adds tags/);
});
