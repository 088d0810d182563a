import { remember } from "../source/once.js";
import type { Cause } from "./cause.js";
import { summarizeAll } from "./summary.js";
import { DYNAMIC, type Type } from "./type.js";
import { withMarks, type LazyValue, type MappingValue, type UnknownValue, type Value } from "./value.js";

/** An unknown that follows from another: it has the same cause and marks. */
export function derive(from: UnknownValue, type: Type = DYNAMIC, refined?: UnknownValue["refined"]): UnknownValue {
  const { cause, marks } = from;
  return refined ? { kind: "unknown", type, cause, refined, marks } : { kind: "unknown", type, cause, marks };
}

const doubts = new WeakMap<Cause, Cause>();

function doubted(cause: Cause): Cause {
  if (cause.engine === "unsure") return cause;
  return remember(doubts, cause, (): Cause => ({ ...cause, engine: "unsure", original: cause }));
}

/** The same unknown, for a result that the engine may know although it lacks the operand. */
export const unproven = (unknown: UnknownValue): UnknownValue =>
  unknown.cause.engine === "lacks" ? { ...unknown, cause: doubted(unknown.cause) } : unknown;

/**
 * The result where an unknown chooses among candidates, as a condition or a key does. If the engine can choose and we
 * cannot, it may choose something that it lacks.
 */
export function chosenBy(chooser: UnknownValue, candidates: readonly Value[], type: Type = DYNAMIC): UnknownValue {
  const { unknown, lazy, marks } = summarizeAll(candidates);
  const result = withMarks(derive(chooser, type), marks);
  if (chooser.cause.engine !== "has") return result;
  if (unknown && unknown.cause.engine !== "has") return { ...result, cause: doubted(unknown.cause) };
  return lazy ? { ...result, cause: doubted(chooser.cause) } : result;
}

/** Whether the engine may know an unknown's length and keys, from its type or from a refinement. */
export const mayHaveShape = ({ type, refined }: UnknownValue): boolean =>
  type.kind === "tuple" || type.kind === "object" || (refined === "bounded" && type.kind !== "string");

/** A lazy value for an operation on its shape. The engine knows a resource's attribute names even before it exists. */
export function shapeOf(lazy: LazyValue): MappingValue | UnknownValue {
  const whole = withMarks(lazy.whole(), lazy.marks);
  return whole.kind === "unknown" ? unproven(whole) : whole;
}
