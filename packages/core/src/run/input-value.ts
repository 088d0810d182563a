import { encodeJson } from "../evaluate/functions/json.js";
import type { Scope } from "../evaluate/scope.js";
import { remember } from "../source/once.js";
import type { Span } from "../source/span.js";
import { deepMarks, firstUnknown } from "../value/inspect.js";
import { force } from "../value/summary.js";
import { STRING } from "../value/type.js";
import { derive } from "../value/unknown.js";
import {
  isMapping,
  isSequence,
  objectValue,
  SECRET,
  stringValue,
  tupleValue,
  withMarks,
  type Value,
} from "../value/value.js";

const sentBefore = new WeakMap<object, Value>();

/** A value as it comes back from JSON, which has no sets, no maps and no marks. A secret stays one to us. */
function throughJson(value: Value): Value {
  const marks = value.marks & SECRET;
  if (!isSequence(value) && !isMapping(value)) return { ...value, marks };
  // All the units of a repository may pass on the same large collection.
  const sent = isSequence(value)
    ? remember(sentBefore, value.items, () => tupleValue(value.items.map(throughJson)))
    : remember(sentBefore, value.entries, () =>
        objectValue(new Map([...value.entries].map(([key, each]) => [key, throughJson(each)]))),
      );
  return withMarks(sent, marks);
}

/**
 * What the engine gets of a Terragrunt input, which travels in `TF_VAR_name`: a string as it is, and anything else as
 * JSON. `isParsed` says that the variable's type makes the engine parse that text; a string is still to be parsed.
 */
export function inputValue(input: Value, isParsed: boolean, at: Span, scope: Scope): Value {
  const value = throughJson(force(input));
  if (value.kind === "unknown") return isParsed || value.type.kind !== "string" ? derive(value) : value;
  if (isParsed || value.kind === "string" || value.kind === "null") return value;
  const unknown = firstUnknown(value);
  const call = {
    kind: "call",
    name: "jsonencode",
    args: [],
    expands: false,
    file: at.file,
    start: at.start,
    end: at.end,
  } as const;
  return withMarks(
    unknown ? derive(unknown, STRING) : stringValue(encodeJson(value, { at: call, scope })),
    deepMarks(value),
  );
}
