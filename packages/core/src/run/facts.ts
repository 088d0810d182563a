import { absent, known, secret, unknown, type Fact, type Json, type Unknown } from "../model/fact.js";
import type { Outline } from "../value/cause.js";
import { asText, deepMarks, firstUnknown } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { STRING } from "../value/type.js";
import { SECRET, stringValue, unknownValue, withMarks, type UnknownValue, type Value } from "../value/value.js";

/** A rule's view of an unknown value. */
export function unknownFact({ cause, pieces, marks }: UnknownValue): Unknown {
  const to = cause.engine === "lacks" ? "engine" : "us";
  return {
    kind: "unknown",
    to,
    because: cause.because,
    settle: cause.settle,
    ...(cause.mock !== undefined && { mock: cause.mock }),
    pieces: marks & SECRET ? undefined : pieces,
  };
}

/** A rule's view of a string, number or bool. Nothing marked secret leaves the graph in any other way. */
export function textFact(value: Value | undefined): Fact {
  if (!value || value.kind === "null") return absent;
  if (value.kind === "unknown") return unknownFact(value);
  const text = asText(value);
  if (text === undefined) return unknown("it is a collection, where text is expected");
  return value.marks & SECRET ? secret(text) : known(text);
}

/** A rule's view of the known text in an unknown string. One secret part makes all of it secret. */
export function outlineFact(value: Value | undefined): Fact<Outline> | undefined {
  if (value?.kind !== "unknown" || !value.outline) return undefined;
  return value.marks & SECRET ? secret(value.outline) : known(value.outline);
}

/** A rule's view of any value. */
export function jsonFact(value: Value | undefined): Fact<Json> {
  if (!value || value.kind === "null") return absent;
  const missing = firstUnknown(value);
  if (missing) return { ...unknownFact(missing), pieces: missing === value ? unknownFact(missing).pieces : undefined };
  const json = toJson(value) as Json;
  return deepMarks(value) & SECRET ? secret(json) : known(json);
}

/** What a pack worked out, as a value. Undefined where it is absent. */
export function valueOfFact(fact: Fact): Value | undefined {
  if (fact.kind === "absent") return undefined;
  if (fact.kind === "known") return stringValue(fact.value);
  if (fact.kind === "unknown") {
    return {
      ...unknownValue({ engine: "has", because: fact.because, settle: fact.settle }, STRING),
      pieces: fact.pieces,
    };
  }
  // Only a test is shown a secret's value.
  let text = "";
  fact.test((value) => {
    text = value;
    return true;
  });
  return withMarks(stringValue(text), SECRET);
}
