import { sameNumber } from "./number.js";
import { openElement } from "./set.js";
import { force, stronger, summarize } from "./summary.js";
import { typeOf } from "./type-of.js";
import { BOOL, isPrimitive, sameType } from "./type.js";
import { derive, unproven } from "./unknown.js";
import { isMapping, isSequence, unknownValue, type UnknownValue, type Value } from "./value.js";

/** Whether two values are equal, in type too. `refines` says whether the engine keeps facts about its unknowns. */
export function equal(a: Value, b: Value, refines: boolean): boolean | UnknownValue {
  if (a.kind === "unknown") return equalToUnknown(a, b, refines);
  if (b.kind === "unknown") return equalToUnknown(b, a, refines);
  if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
  if (a.kind === "number" && b.kind === "number") return sameNumber(a, b);
  if ("value" in a || "value" in b) return a.kind === b.kind && "value" in a && "value" in b && a.value === b.value;
  const left = force(a);
  const right = force(b);
  const sameContent = equalContent(left, right, refines);
  if (sameContent === false) return false;
  const first = summarize(left);
  const second = summarize(right);
  // An engine compares in an order of its own, and stops at the first unknown or the first difference.
  if (sameContent !== true) return unproven(sameContent);
  if (!first.vague && !second.vague) return sameType(typeOf(left), typeOf(right));
  return unknownValue({ engine: "has", because: "the type of a collection in state is not known" }, BOOL);
}

function equalToUnknown(unknown: UnknownValue, other: Value, refines: boolean): false | UnknownValue {
  const result = derive(stronger(unknown, summarize(other).unknown) ?? unknown, BOOL, "not-null");
  if (other.kind === "unknown") {
    const bounded = refines && (unknown.refined === "bounded" || other.refined === "bounded");
    // What the engine has and we do not may be null.
    const mayBeNull = refines && unknown.cause.engine !== other.cause.engine && (unknown.refined ?? other.refined);
    return bounded || mayBeNull ? unproven(result) : result;
  }
  const refined = refines ? unknown.refined : undefined;
  const isNeverNull = unknown.type.kind !== "dynamic" && (refined !== "bounded" || unknown.prefix !== undefined);
  if (other.kind === "null" && refined) return !isNeverNull && unproven(result);
  if (other.kind === "null") return result;
  if (refined && other.kind === "string" && !other.value.startsWith(unknown.prefix ?? "")) return false;
  // Values of different types are unequal even while unknown.
  const sameKind = isPrimitive(other) && (unknown.type.kind === "dynamic" || unknown.type.kind === other.kind);
  const outOfRange = refined === "not-negative" && other.kind === "number" && other.value < 0;
  return sameKind && refined !== "bounded" && !outOfRange ? result : unproven(result);
}

function equalContent(a: Value, b: Value, refines: boolean): boolean | UnknownValue {
  const open = stronger(openElement(a), openElement(b));
  if (open) return derive(open, BOOL, "not-null");
  let pairs: [Value, Value | undefined][];
  if (isSequence(a) && isSequence(b)) {
    if (a.items.length !== b.items.length) return false;
    pairs = a.items.map((item, index) => [item, b.items[index]]);
  } else if (isMapping(a) && isMapping(b)) {
    if (a.entries.size !== b.entries.size) return false;
    pairs = Array.from(a.entries, ([key, item]) => [item, b.entries.get(key)]);
  } else {
    return summarize(a).depth > 0 && summarize(b).depth > 0 ? false : equal(a, b, refines);
  }
  let unknown: UnknownValue | undefined;
  for (const [left, right] of pairs) {
    const same = right !== undefined && equalContent(left, right, refines);
    if (same === false) return false;
    if (same !== true) unknown = stronger(unknown, same);
  }
  return unknown ?? true;
}
