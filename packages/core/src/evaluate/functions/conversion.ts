import { convert } from "../../value/convert.js";
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, setOf, STRING, type Type } from "../../value/type.js";
import { NULL, objectValue, tupleValue, type Value } from "../../value/value.js";
import { remakeCost, spend } from "../budget.js";
import { dialectOf } from "../dialect.js";
import { textOperand } from "../operand.js";
import { chosenBy } from "../../value/unknown.js";
import { define, fail, raw, repeated, type Definition, type Family, type Site } from "./define.js";

function convertOrFail(value: Value, type: Type, site: Site): Value {
  if (value.kind !== type.kind) spend(site.scope.host, remakeCost(value) * (type.kind === "set" ? 2 : 1), site.at);
  const converted = convert(value, type);
  return typeof converted === "string" ? fail(site, converted) : converted;
}

const to = (type: Type): Definition =>
  define([raw], type, (value, site) => convertOrFail(value, type, site), { handles: "marks" });

/** The type conversions, and the two constructors that Terraform 0.15 removed. */
export const conversionFunctions = (): Family => ({
  tostring: to(STRING),
  tonumber: to(NUMBER),
  tobool: to(BOOL),
  tolist: to(listOf(DYNAMIC)),
  toset: to(setOf(DYNAMIC)),
  tomap: to(mapOf(DYNAMIC)),
  list: define([repeated(raw)], DYNAMIC, legacyList, { handles: "elements" }),
  map: define([repeated(raw)], DYNAMIC, legacyMap, { handles: "elements" }),
});

function legacyList(items: Value[], site: Site): Value {
  if (!dialectOf(site.scope.host).hasListAndMap) fail(site, "Terraform 0.15 removed it; write tolist([ ... ])");
  return convertOrFail(tupleValue(items), listOf(DYNAMIC), site);
}

function legacyMap(args: Value[], site: Site): Value {
  if (!dialectOf(site.scope.host).hasListAndMap) fail(site, "Terraform 0.15 removed it; write tomap({ ... })");
  if (args.length % 2 === 1) fail(site, "it takes keys and values in pairs");
  const entries = new Map<string, Value>();
  for (let index = 0; index < args.length; index += 2) {
    const key = textOperand(args[index] ?? NULL, "A map's key", site.at);
    if (key.kind === "unknown") return chosenBy(key, args);
    entries.set(key.value, args[index + 1] ?? NULL);
  }
  return convertOrFail(objectValue(entries), mapOf(DYNAMIC), site);
}
