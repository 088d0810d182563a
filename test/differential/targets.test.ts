import { describe, expect, test } from "vitest";
import { AWS, stateOf } from "../support/hcl.js";
import { call, expectByVersion, importing, LOGS, logGroup, ofBlock, ofCommand, ofPlan, TARGET } from "./judge.js";

const PLANS = "1.5.7, 1.6.6, 1.7.5, 1.9.8, 1.15.5, tofu 1.11.5";
const COMMANDS = `0.12.31, 0.13.7, 1.3.9, ${PLANS}`;
const APP = AWS + logGroup("app");
const OBJECT = { id: "app", name: "app", arn: "arn:aws:logs:eu-west-1:111111111111:log-group:app" };
const holding = (main, ...addresses) => ({
  "main.tf": main,
  "terraform.tfstate": stateOf(Object.fromEntries(addresses.map((each) => [each, OBJECT])), "0.11.14"),
});
const moved = (from, to) => `moved {\nfrom = ${from}\nto = ${to}\n}\n`;
const OLD = `${LOGS}.old`;

function expectBoth(files, options, answer) {
  expectByVersion((version) => ofCommand(files, version, options), { [answer]: `0.11.14, ${COMMANDS}` });
  expectByVersion((version) => ofBlock(files, version, options), { [answer]: PLANS });
}

test.each([OLD, `module.m.${TARGET}`])("%s is not in the configuration", (address) => {
  expectBoth(APP, { address }, "blocked target-missing");
});

describe.each([
  ["none, for for_each", 'for_each = toset(["a"])', ""],
  ["one too many", "", '["a"]'],
  ["a string, for count", "count = 1", '["0"]'],
  ["a number, for for_each", 'for_each = toset(["0"])', "[0]"],
  ["out of range", "count = 1", "[1]"],
])("a key that is %s", (_, repetition, key) => {
  test.each([
    ["resource", AWS + logGroup("app", repetition), TARGET + key],
    ["module", { "main.tf": AWS + call("m", repetition), "m/main.tf": logGroup("app") }, `module.m${key}.${TARGET}`],
  ])("on a %s", (_, files, address) => {
    expectByVersion((version) => ofCommand(files, version, { address }), {
      "risky target-key": "0.13.7, 1.2.9",
      "blocked target-key": `1.3.9, tofu 1.9.1, ${PLANS}`,
    });
    expectByVersion((version) => ofBlock(files, version, { address }), { "blocked target-key": PLANS });
  });
});

test("no key, for count, becomes index 0 up to 1.2", () => {
  expectByVersion((version) => ofCommand(AWS + logGroup("app", "count = 1"), version), {
    clear: "0.11.14, 0.12.31, 1.2.9",
    "blocked target-key": "1.3.9, 1.15.5",
  });
});

test("a key without its quotes is no address", () => {
  expect(ofCommand(APP, "1.9.8", { address: `${TARGET}[api]` })).toBe("blocked address");
});

test("a data source cannot be imported", () => {
  const [files, address] = [`${AWS}data "${LOGS}" "app" {\nname = "app"\n}\n`, `data.${TARGET}`];
  expectByVersion((version) => ofCommand(files, version, { address }), { "blocked address": COMMANDS });
  expectByVersion((version) => ofBlock(files, version, { address }), { "blocked import-block": PLANS });
});

describe("an address in state", () => {
  const files = holding(APP, TARGET);
  test("is refused by the command, and skipped by a block", () => {
    expectByVersion((version) => ofCommand(files, version), { "blocked already-managed": `0.11.14, ${COMMANDS}` });
    expectByVersion((version) => ofBlock(files, version), { clear: PLANS });
    expectByVersion((version) => ofBlock(files, version, { id: "other" }), { "risky already-managed": PLANS });
  });
  test.each(["null", "terraform_data.new.id"])("still needs an id: %s", (id) => {
    const main = `${APP}resource "terraform_data" "new" {}\n${importing(`to = ${TARGET}`, `id = ${id}`)}`;
    expect(ofPlan(holding(main, TARGET), "1.9.8")).toBe("blocked id-unknown");
  });
  test("whose instance is gone is destroyed by the engines that skip the block", () => {
    const judge = (address) => (version) =>
      ofBlock(holding(AWS + logGroup("app", "count = 1"), address), version, { address });
    expectByVersion(judge(`${TARGET}[1]`), {
      "risky target-key": "1.5.7, 1.9.8, 1.15.5",
      "blocked target-key": "1.7.5, tofu 1.11.5",
    });
    expectByVersion(judge(`${TARGET}["a"]`), { "risky target-key": "1.5.7, 1.9.8", "blocked target-key": "1.15.5" });
  });
  test("whose block is gone is missing", () => {
    const gone = holding(AWS, TARGET);
    expectByVersion((version) => ofCommand(gone, version), { "blocked target-missing": COMMANDS });
    expectByVersion((version) => ofBlock(gone, version), {
      "risky target-missing": "1.5.7",
      "blocked target-missing": "1.7.5, 1.9.8, 1.15.5, tofu 1.11.5",
    });
  });
});

describe("one address", () => {
  test("in two blocks is refused", () => {
    const files = APP + importing(`to = ${TARGET}`, 'id = "app"');
    expectByVersion((version) => ofBlock(files, version), { "blocked duplicate-target": PLANS });
  });
  test("in two instances of a block is refused only by OpenTofu", () => {
    const files = APP + importing('for_each = ["app", "other"]', `to = ${TARGET}`, "id = each.value");
    expectByVersion((version) => ofPlan(files, version), {
      "risky duplicate-target": "1.7.5, 1.15.5",
      "blocked duplicate-target": "tofu 1.11.5",
    });
  });
});

describe("one object under two addresses", () => {
  test("is accepted", () => {
    expectBoth(holding(APP + logGroup("old"), OLD), {}, "risky duplicate-object");
    expectBoth(holding(APP, OLD), {}, "risky duplicate-object");
  });
  test("is safe where a removed block forgets the old one", () => {
    const removed = (destroy) =>
      holding(`${APP}removed {\nfrom = ${OLD}\nlifecycle {\ndestroy = ${destroy}\n}\n}\n`, OLD);
    expectByVersion((version) => ofBlock(removed(false), version), { clear: "1.7.5, 1.15.5, tofu 1.11.5" });
    expect(ofBlock(removed(true), "1.9.8")).toBe("risky duplicate-object");
  });
});

describe("a pending move", () => {
  const files = holding(APP + moved(OLD, TARGET), OLD);
  test("to the target is ignored by the command", () => {
    expectByVersion((version) => ofCommand(files, version), { "risky duplicate-object": `1.3.9, ${PLANS}` });
  });
  test("to the target makes a block needless", () => {
    expectByVersion((version) => ofBlock(files, version), { clear: PLANS });
  });
  test("from the target leaves nothing to import into", () => {
    for (const each of [files, APP + moved(OLD, TARGET)]) {
      expect(ofCommand(each, "1.9.8", { address: OLD })).toBe("blocked target-missing");
      expectByVersion((version) => ofBlock(each, version, { address: OLD }), { "blocked target-missing": PLANS });
    }
  });
});

test.each([
  ["an empty body", `resource "${LOGS}" "app" {}\n`],
  ["a bad argument", logGroup("app", "colour = 1")],
  ["a bad reference", logGroup("app", "kms_key_id = aws_kms_key.gone.arn")],
  ["an import block without a target", logGroup("app") + importing(`to = ${OLD}`, 'id = "old"')],
])("the command does not mind %s", (_, main) => {
  expectByVersion((version) => ofCommand(AWS + main, version), { clear: PLANS });
});
