import type { Expression } from "../syntax/tree.js";
import { summarize } from "../value/summary.js";
import type { Value } from "../value/value.js";
import type { Host } from "./scope.js";

interface Entry {
  readonly host: Host;
  readonly inputs: readonly Value[];
  readonly result: Value;
}

const lastResults = new WeakMap<Expression, Entry>();

function isLarge(value: Value): boolean {
  const { size, characters } = summarize(value);
  return size > 16 || characters > 1024;
}

/** The same object, or two that were each made from the same literal. */
function isSame(a: Value, b: Value | undefined): boolean {
  if (a === b) return true;
  if (a.kind !== b?.kind || a.marks !== b.marks) return false;
  if (a.kind === "string" && b.kind === "string") return a.value === b.value;
  if (a.kind === "tuple" && b.kind === "tuple") return a.items.length + b.items.length === 0;
  return a.kind === "object" && b.kind === "object" && a.entries.size + b.entries.size === 0;
}

/**
 * The last result of an expression if its inputs are the same, else a new one. Each instance of a resource evaluates
 * `toset(var.names)` or `var.on ? var.rules : {}` again, which would be quadratic in time and in the budget.
 */
export function remembered(node: Expression, inputs: readonly Value[], host: Host, compute: () => Value): Value {
  if (!inputs.some(isLarge)) return compute();
  const last = lastResults.get(node);
  const isRepeat = last?.host === host && last.inputs.length === inputs.length;
  if (isRepeat && inputs.every((input, index) => isSame(input, last.inputs[index]))) return last.result;
  const result = compute();
  lastResults.set(node, { host, inputs, result });
  return result;
}
