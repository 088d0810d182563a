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
import { failed } from "./causes.js";
import { iterate, IterationScope } from "./iteration.js";
import type { Run } from "./run.js";

/** The instances of a block by their keys, or why they are not known. */
export type Expansion<Instance> = ReadonlyMap<InstanceKey, Instance> | UnknownValue;

export const isUnknown = (expansion: Expansion<unknown>): expansion is UnknownValue => "cause" in expansion;

/** The instances of an expansion, or none where they are not known. */
export const knownInstances = <Instance>(expansion: Expansion<Instance> | undefined): Instance[] =>
  !expansion || isUnknown(expansion) ? [] : [...expansion.values()];

/** The key of each instance, with the scope that goes with it. */
type Keys = { readonly key: InstanceKey; readonly scope: Scope }[];

function countKeys(value: Value, scope: Scope, claim: (count: number) => void): Keys | string {
  const number = convert(value, NUMBER);
  const count = typeof number === "string" ? undefined : asInteger(number);
  if (count === undefined || count < 0) return "count must be a whole number that is not negative";
  claim(count);
  return Array.from({ length: count }, (_, index) => ({
    key: index,
    scope: bind(scope, "count", objectValue(new Map<string, Value>().set("index", numberValue(index)))),
  }));
}

/** A sequence whose type only the provider's schema could tell is a set here, or the configuration would never work. */
function asSet(sequence: SequenceValue): ReturnType<typeof iterate> {
  return sequence.untyped ? iterate({ ...sequence, kind: "set" }) : undefined;
}

function forEachKeys(value: Value, scope: Scope, claim: (count: number) => void): Keys | UnknownValue | string {
  if (value.marks & SENSITIVE) return "for_each must not be sensitive, since its keys become addresses";
  const passes = value.kind === "list" || value.kind === "tuple" ? asSet(value) : iterate(value);
  if (!passes)
    return `for_each must be a map or a set of strings, and this is ${value.kind === "null" ? "null" : `a ${value.kind}`}`;
  if (!Array.isArray(passes)) return passes;
  claim(passes.length);
  const keys: Keys = [];
  for (const { key, value: each } of passes) {
    if (key.kind !== "string") return "for_each must be a map or a set of strings, and this set holds something else";
    keys.push({ key: key.value, scope: new IterationScope(scope, "each", stringValue(key.value), each) });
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
  const instances = new Map<InstanceKey, Instance>();
  if (!repetition) return instances.set(undefined, make(undefined, scope));
  const { kind, expression } = repetition;
  const value = run.attempt(expression, scope);
  if (value.kind === "unknown") return value;
  const claim = (count: number): void => {
    run.claimInstances(count, expression);
  };
  let keys: Keys | UnknownValue | string;
  if (kind === "enabled") keys = asText(value) === "false" ? [] : [{ key: undefined, scope }];
  else keys = kind === "count" ? countKeys(value, scope, claim) : forEachKeys(value, scope, claim);
  if (typeof keys === "string") return run.fail({ message: keys, at: expression });
  if (!Array.isArray(keys)) return keys;
  for (const each of keys) instances.set(each.key, make(each.key, each.scope));
  return instances;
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
    const entries = new Map<string, Value>();
    expansion.forEach((instance, key) => entries.set(String(key), valueOf(instance)));
    return objectValue(entries);
  }
  const single = expansion.get(undefined);
  return single === undefined ? NULL : valueOf(single);
}
