import type { InstanceKey } from "../address/address.js";
import type { Repeatable } from "../config/module.js";
import { bind, type Scope } from "../evaluate/scope.js";
import { asInteger, asText } from "../value/inspect.js";
import { convert } from "../value/convert.js";
import { NUMBER } from "../value/type.js";
import {
  NULL,
  numberValue,
  objectValue,
  SENSITIVE,
  stringValue,
  tupleValue,
  unknownValue,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../value/value.js";
import { iterate, iteration } from "./body-values.js";
import { failed } from "./causes.js";
import type { Run } from "./run.js";

/** The instances of a block by their keys, or why they are not known. */
export type Expansion<Instance> = ReadonlyMap<InstanceKey, Instance> | UnknownValue;

export const isUnknown = (expansion: Expansion<unknown>): expansion is UnknownValue => "cause" in expansion;

/** The instances of an expansion, or none where they are not known. */
export const knownInstances = <Instance>(expansion: Expansion<Instance> | undefined): Instance[] =>
  !expansion || isUnknown(expansion) ? [] : [...expansion.values()];

type Keys = (readonly [key: InstanceKey, scope: Scope])[];

function countKeys(value: Value, scope: Scope, claim: (count: number) => void): Keys | string {
  const number = convert(value, NUMBER);
  const count = typeof number === "string" ? undefined : asInteger(number);
  if (count === undefined || count < 0) return "count must be a whole number that is not negative";
  claim(count);
  return Array.from({ length: count }, (_, index) => [
    index,
    bind(scope, "count", objectValue(new Map([["index", numberValue(index)]]))),
  ]);
}

/** A sequence whose type only the provider's schema could tell is a set here, or the configuration would never work. */
function asSet(sequence: SequenceValue): ReturnType<typeof iterate> {
  return sequence.untyped ? iterate({ ...sequence, kind: "set" }) : undefined;
}

function forEachKeys(value: Value, scope: Scope, claim: (count: number) => void): Keys | UnknownValue | string {
  if (value.marks & SENSITIVE) return "for_each must not be sensitive, since its keys become addresses";
  const pairs = value.kind === "list" || value.kind === "tuple" ? asSet(value) : iterate(value);
  if (!pairs)
    return `for_each must be a map or a set of strings, and this is ${value.kind === "null" ? "null" : `a ${value.kind}`}`;
  if (!Array.isArray(pairs)) return pairs;
  claim(pairs.length);
  const keys: Keys = [];
  for (const [key, each] of pairs) {
    if (key.kind !== "string") return "for_each must be a map or a set of strings, and this set holds something else";
    keys.push([key.value, bind(scope, "each", iteration(stringValue(key.value), each))]);
  }
  return keys;
}

/** Evaluates a block's `count` or `for_each`, and makes an instance for each key in the scope that goes with it. */
export function expand<Instance>(
  run: Run,
  { repetition }: Repeatable,
  scope: Scope,
  make: (key: InstanceKey, scope: Scope) => Instance,
): Expansion<Instance> {
  if (!repetition) return new Map([[undefined, make(undefined, scope)]]);
  const { kind, expression } = repetition;
  const value = run.attempt(expression, scope);
  if (value.kind === "unknown") return value;
  const claim = (count: number): void => {
    run.claimInstances(count, expression);
  };
  let keys: Keys | UnknownValue | string;
  if (kind === "enabled") keys = asText(value) === "false" ? [] : [[undefined, scope]];
  else keys = kind === "count" ? countKeys(value, scope, claim) : forEachKeys(value, scope, claim);
  if (typeof keys === "string") return run.fail({ message: keys, at: expression });
  return Array.isArray(keys) ? new Map(keys.map(([key, inner]) => [key, make(key, inner)])) : keys;
}

/** What a reference to a block yields: its one instance, a tuple of them for `count`, or an object for `for_each`. */
export function collect<Instance>(
  { repetition }: Repeatable,
  expansion: Expansion<Instance>,
  valueOf: (instance: Instance) => Value,
): Value {
  // An expansion that the engine lacks stops the run there, so it is no proof of a second fault here.
  if (isUnknown(expansion)) {
    const { cause } = expansion;
    return unknownValue(cause.engine === "lacks" ? failed(cause.because).cause : cause);
  }
  if (repetition?.kind === "count") return tupleValue([...expansion.values()].map(valueOf));
  if (repetition?.kind === "for_each") {
    return objectValue(new Map([...expansion].map(([key, instance]) => [String(key), valueOf(instance)])));
  }
  const single = expansion.get(undefined);
  return single === undefined ? NULL : valueOf(single);
}
