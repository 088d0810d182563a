import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { firstUnknown, sortedEntries } from "./inspect.js";
import { parseNumber, PARSED } from "./number.js";
import { force } from "./summary.js";
import { NUMBER } from "./type.js";
import {
  boolValue,
  isMapping,
  isSequence,
  numberValue,
  stringValue,
  unknownValue,
  UNTYPED_NULL,
  type Value,
} from "./value.js";

/** The value of parsed JSON. Arrays become tuples and objects stay objects, since no schema says otherwise. */
export const fromJson = (json: unknown): Value => read(json, 0);

function read(json: unknown, depth: number): Value {
  if (typeof json === "string") return stringValue(json);
  if (typeof json === "boolean") return boolValue(json);
  if (typeof json === "number") return readNumber(json);
  if (typeof json !== "object" || json === null) return UNTYPED_NULL;
  if (depth > LIMITS.nesting) throw new InputError(`a JSON value is nested more than ${LIMITS.nesting} deep`);
  if (Array.isArray(json)) {
    return { kind: "tuple", items: json.map((item) => read(item, depth + 1)), untyped: true, marks: 0 };
  }
  const entries = new Map<string, Value>();
  for (const [key, item] of Object.entries(json)) entries.set(key, read(item, depth + 1));
  return { kind: "object", entries, untyped: true, marks: 0 };
}

function readNumber(json: number): Value {
  if (Number.isSafeInteger(json)) return numberValue(json, PARSED);
  const fraction = Math.abs(json) < Number.MAX_SAFE_INTEGER ? parseNumber(String(json)) : undefined;
  return (
    fraction ?? unknownValue({ engine: "has", because: "a number has too many digits to be read exactly" }, NUMBER)
  );
}

/** A value as plain JSON data, or undefined if any part of it is unknown. Marks are dropped. */
export const toJson = (value: Value): unknown => (firstUnknown(value) ? undefined : write(force(value)));

function write(value: Value): unknown {
  if (isSequence(value)) return value.items.map(write);
  if (isMapping(value)) return Object.fromEntries(sortedEntries(value).map(([key, item]) => [key, write(item)]));
  return "value" in value ? value.value : null;
}
