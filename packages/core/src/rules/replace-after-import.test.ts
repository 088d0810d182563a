import { describe, expect, test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { checkPlan } from "./plan.fixture.js";

const REPLACE = ["delete", "create"];
const child = {
  actions: REPLACE,
  before: { id: "r", group: "g-1" },
  unknown: { id: true, group: true },
  forcedBy: ["group"],
};
const parent = {
  actions: REPLACE,
  before: { id: "g-1", note: "a" },
  after: { note: "b" },
  unknown: { id: true },
  forcedBy: ["note"],
};
const HCL = `resource "acme_group" "g" {\n  note = "b"\n}
locals {\n  group = acme_group.g.id\n}
resource "acme_rule" "r" {\n  group = local.group\n}\n`;

describe("a replacement that follows from its parent's", () => {
  test.each([HCL, ""])("is reported on the parent", (hcl) => {
    const { findings, imports } = checkPlan({ "acme_rule.r": child, "acme_group.g": parent }, hcl);
    expect(findings).toMatchObject([{ address: "acme_group.g", also: ["acme_rule.r"] }]);
    expect(findings[0].fix).toContain("ignore_changes = [note]");
    expect(imports.map(({ verdict }) => verdict)).toEqual(["risky", "risky"]);
  });

  test("names a parent that is created for want of an import", () => {
    const created = { actions: ["create"], imported: false, before: null, unknown: { id: true } };
    const { findings } = checkPlan({ "acme_rule.r": child, "acme_group.g": created }, HCL);
    expect(findings).toMatchObject([
      { address: "acme_group.g", fix: "If acme_group.g exists already, import it too." },
    ]);
  });
});

describe("an import beside a destruction, with no pack", () => {
  const verdict = (imported, destroyed) =>
    checkPlan({
      "acme_db.new": { actions: ["no-op"], before: imported, after: imported },
      "acme_db.old": { actions: ["delete"], imported: false, before: destroyed, after: null },
    }).verdict;

  test("is risky where the two readings agree", () => {
    expect(verdict({ id: "a", host: "h", keep: null }, { id: "a", host: "h", keep: true })).toBe("risky");
  });
  test("is clear where they differ", () => {
    expect(verdict({ id: "a", meta: [{ uid: "1" }] }, { id: "a", meta: [{ uid: "2" }] })).toBe("clear");
    expect(verdict({ id: "a" }, { id: "b" })).toBe("clear");
  });
});

const triggeredBy = (entry, more = "") => `${more}
resource "terraform_data" "revision" {\n  input = "2"\n}
resource "terraform_data" "app" {\n  lifecycle {\n    replace_triggered_by = [${entry}]\n  }\n}\n`;
const IMPORTED = 'import {\n  to = terraform_data.revision\n  id = "r"\n}';
const holding = (input) => ({
  version: 4,
  resources: [{ type: "terraform_data", name: "revision", instances: [{ attributes: { id: "r", input } }] }],
});

// Each of these was run on Terraform 1.15.5 and OpenTofu 1.11.5.
testRule(test, "core/replace-after-import", {
  base: { hcl: triggeredBy("terraform_data.revision"), to: "terraform_data.app", id: "x" },
  flagged: [
    { name: "the trigger is updated", state: holding("1") },
    { name: "the trigger is imported, and so updated", hcl: triggeredBy("terraform_data.revision", IMPORTED) },
    { name: "its output changes", hcl: triggeredBy("terraform_data.revision.output", IMPORTED) },
  ],
  clear: [
    { name: "the trigger is unchanged", state: holding("2") },
    { name: "the trigger is created" },
    { name: "its id stays", hcl: triggeredBy("terraform_data.revision.id", IMPORTED) },
  ],
});
