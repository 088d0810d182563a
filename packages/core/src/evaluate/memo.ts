import type { Expression, Step } from "../syntax/tree.js";
import { identityOf } from "../value/identity.js";
import { summarize } from "../value/summary.js";
import type { Value } from "../value/value.js";
import type { Host } from "./scope.js";

interface Entry {
  readonly host: Host;
  readonly inputs: readonly Value[];
  readonly result: Value;
}

const lastResults = new WeakMap<Expression | Step, Entry>();

const MANY_ELEMENTS = 16;
const MANY_CHARACTERS = 1024;

function isLarge(value: Value): boolean {
  if (value.kind === "string") return value.value.length > MANY_CHARACTERS;
  const { size, characters } = summarize(value);
  return size > MANY_ELEMENTS || characters > MANY_CHARACTERS;
}

/**
 * The last result of a call, a conditional or a splat if its operands are the same, else a new one. `reusing` cannot tell that
 * of `each.key != "" ? var.rules : {}`, which reads another key each time and converts the same rules.
 */
export function remembered(node: Expression | Step, inputs: readonly Value[], host: Host, compute: () => Value): Value {
  if (!inputs.some(isLarge)) return compute();
  const last = lastResults.get(node);
  const isRepeat = last?.host === host && last.inputs.length === inputs.length;
  if (isRepeat && inputs.every((input, index) => isSame(input, last.inputs[index]))) return last.result;
  const result = compute();
  lastResults.set(node, { host, inputs, result });
  return result;
}

function isSame(a: Value, b: Value | undefined): boolean {
  if (a === b) return true;
  if (a.kind === "string" && b?.kind === "string") return a.value === b.value && a.marks === b.marks;
  return a.kind === b?.kind && identityOf(a) === identityOf(b);
}
