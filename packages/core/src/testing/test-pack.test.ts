import { describe, expect, test } from "vitest";
import { defineId } from "../id/define-id.js";
import { concat, firstSet, known, unknown } from "../model/fact.js";
import { definePack } from "../pack/pack.js";
import { testPack } from "./test-pack.js";

const plain = defineId(["{shelf}/{name}"]);
const bare = (id) => id.replace(/@.*/, "");
const regionOf = (subject) => firstSet(subject.get("region"), subject.provider.scope("region"));

/** A sound grammar: `SHELF/NAME`, with `@REGION` for an object outside its provider's region. */
const sound = {
  ...plain,
  parse: (id) => plain.parse(bare(id)),
  build(part, subject) {
    const region = subject?.get("region") ?? { kind: "absent" };
    return region.kind === "absent" ? plain.build(part) : concat(plain.build(part), "@", region);
  },
  validate: (id) =>
    id.endsWith("/") ? { severity: "error", message: "It ends in a slash.", correctedId: id.slice(0, -1) } : undefined,
};

function packWith({ id = {}, move = (given, to) => `${bare(given)}@${to}` } = {}) {
  const locate = (subject, _parts, given = "") => {
    const named = given.split("@")[1];
    const lookedUp = named === undefined ? subject.provider.scope("region") : known(named);
    return [{ name: "region", lookedUp, named, configured: regionOf(subject), move: (to) => move(given, to) }];
  };
  return definePack({
    name: "shop",
    provider: {
      sources: ["acme/shop"],
      releases: ["1.0.0"],
      publicSettings: ["region"],
      scopes: { region: { read: (provider) => provider.get("region") } },
      type: () => ({ id: { ...sound, ...id }, locate }),
    },
  });
}

/** What the tests of `testPack` throw, joined. */
function failuresOf(pack, knownMisses = []) {
  const messages = [];
  const runAtOnce = (_name, body) => {
    try {
      body();
    } catch (error) {
      messages.push(error.message);
    }
  };
  testPack(runAtOnce, pack, {
    types: ["shop_item"],
    answers: { "1.0.0": [{ type: "shop_item", accepted: ["top/tea"], refused: ["tea"] }] },
    settings: { region: "north" },
    elsewhere: { region: "south" },
    knownMisses,
  });
  return messages.join("");
}

test("a sound pack passes", () => {
  expect(failuresOf(packWith())).toBe("");
});

describe("each law fails on a pack that breaks it", () => {
  const garbage = (part) =>
    part("name").kind !== "known" || part("name").value === "tea" ? plain.build(part) : known("garbage");
  const fixingTo = (correctedId) => (id) =>
    sound.validate(id) && { ...sound.validate(id), correctedId: correctedId(id) };

  test.each([
    [
      "it refuses every ID",
      { id: { parse: () => undefined } },
      /1\.0\.0 shop_item refuses top\/tea[^]*grammar shop_item\n.*does not parse/,
    ],
    ["it accepts every ID", { id: { parse: (id) => sound.parse(id) ?? {} } }, /1\.0\.0 shop_item accepts tea/],
    [
      "it returns no parts",
      { id: { parse: (id) => sound.parse(id) && {} } },
      /grammar shop_item\n.*No example gives any part/,
    ],
    ["it builds garbage for all but the example", { id: { build: garbage } }, /grammar shop_item\n.*garbage was built/],
    ["it builds nothing", { id: { build: () => unknown("it is lazy") } }, /grammar shop_item\n.*No ID is built/],
    ["it reads no argument", { id: { part: () => unknown("it is lazy") } }, /build shop_item\n.*no ID is built/],
    [
      "it finds fault with its own ID",
      { id: { validate: (_id, subject) => subject && { severity: "warning", message: "No." } } },
      /build shop_item\n.*draws: No\./,
    ],
    [
      "its fix names another object",
      { id: { validate: fixingTo(() => "top/coffee") } },
      /fix shop_item\n.*top\/coffee/,
    ],
    [
      "its fix draws a finding",
      { id: { validate: fixingTo((id) => `${id.slice(0, -1)}@south`) } },
      /fix shop_item\n.*draws/,
    ],
    [
      "its ID leaves out the resource's region",
      { id: { build: plain.build } },
      /scope shop_item\n.*looked up in region north/,
    ],
    ["its move goes nowhere", { move: (given) => given }, /scope shop_item\n.*not looked up there/],
  ])("%s", (_title, fault, failure) => {
    expect(failuresOf(packWith(fault))).toMatch(failure);
  });
});

test("a known miss passes while it happens, and fails once it is mended", () => {
  expect(failuresOf(packWith({ move: (given) => given }), ["scope shop_item"])).toBe("");
  expect(failuresOf(packWith(), ["scope shop_item"])).toMatch("no longer happens: scope shop_item");
});
