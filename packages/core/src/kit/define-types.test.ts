import { expect, test } from "vitest";
import { absent, known } from "../model/fact.js";
import { defineTypes } from "./define-types.js";
import { defineHistory } from "./history.js";
import { defineServices } from "./type-notes.js";

const RELEASES = ["1.0.0", "1.8.0", "2.0.0"];
const history = defineHistory(
  RELEASES,
  `
item {"forms":["{shelf}/{name}"],"lacks":["region"],"was":{"1.0.0":{"forms":["{shelf}:{name}"]}}}
key {"forms":["{token}"],"sensitive":["token"],"unreadDefaults":{"mode":"fast","keep":false}}
sign {"forms":["{id}"],"assigned":["id"],"was":{"1.0.0":{"missing":true}}}
`,
);
const dataSources = defineHistory(
  RELEASES,
  'signs {"optional":["text"],"computed":["id","arn"],"was":{"1.8.0":{"computed":["id"]},"1.0.0":{"missing":true}}}',
);
const lookup = () => ({
  data: "signs",
  arguments: { text: "Open", colour: absent },
  yields: { id: "$.id", arn: "$.arn" },
});
const typesWith = (notes = {}) =>
  defineTypes({ history, dataSources, services: defineServices([notes]), complete: true });
const declared = (type, version, notes) => typesWith(notes).type(type, version, "");

test("between two releases the forms of both are accepted, and neither is built", () => {
  const { id } = declared("item", "1.4.0");
  expect([id.parse("a/b"), id.parse("a:b")]).toEqual([
    { shelf: "a", name: "b" },
    { shelf: "a", name: "b" },
  ]);
  expect(id.build(known).kind).toBe("unknown");
});

test("the release that changed a row settles which one holds", () => {
  const built = (version) => declared("item", version, { item: { changedIn: "1.5.0" } }).id.build(known).value;
  expect(["0.9.0", "1.4.0", "1.5.0", "2.3.0"].map(built)).toEqual([
    "shelf:name",
    "shelf:name",
    "shelf/name",
    "shelf/name",
  ]);
});

test("a type is lacking only where the releases on both sides lack it", () => {
  const lacks = (type) =>
    ["1.0.0", "1.4.0", "1.9.0", "2.0.0", "2.1.0"].map((version) => typesWith().lacksType(type, version, ""));
  expect(lacks("sign")).toEqual([true, false, false, false, false]);
  expect(lacks("nothing")).toEqual([true, true, false, true, false]);
});

test("a lookup has only what the releases on both sides can run", () => {
  const yields = (version) => declared("sign", version, { sign: { lookup } }).lookup()?.yields;
  expect(["1.4.0", "1.8.0", "2.0.0"].map(yields)).toEqual([undefined, { id: "$.id" }, { id: "$.id", arn: "$.arn" }]);
  const withColour = () => ({ ...lookup(), arguments: { colour: "red" } });
  expect(declared("sign", "2.0.0", { sign: { lookup: withColour } }).lookup()).toBeUndefined();
});

test("an attribute that the schema lacks is not derived", () => {
  const attributes = { region: () => known("north"), id: () => known("a") };
  expect(Object.keys(declared("item", "2.0.0", { item: { attributes } }).attributes)).toEqual(["id"]);
});

test("an ID that holds a sensitive attribute is a secret", () => {
  expect([declared("key", "2.0.0").id.secret, declared("item", "2.0.0").id.secret]).toEqual([true, undefined]);
});

test("an unread default replaces the object, but one of false only may", () => {
  const unset = { get: () => absent };
  const firing = declared("key", "2.0.0").unread.filter(({ when }) => when?.(unset));
  expect(firing.map(({ argument, severity }) => [argument, severity])).toEqual([
    ["mode", undefined],
    ["keep", "info"],
  ]);
});

test("two services cannot have notes on one type", () => {
  expect(() => defineServices([{ item: {} }, { item: {} }])).toThrow("Two services have notes on item.");
});
