import type { Span } from "../source/span.js";
import { convert } from "../value/convert.js";
import { stronger } from "../value/summary.js";
import { BOOL } from "../value/type.js";
import { derive, unproven } from "../value/unknown.js";
import { boolValue, withMarks, type UnknownValue, type Value } from "../value/value.js";
import { dialectOf } from "./dialect.js";
import { ExpressionError } from "./expression-error.js";
import type { Host } from "./scope.js";

/** A value, or the error that evaluating it gave. */
export type Outcome = Value | ExpressionError;

/** `&&` or `||`. From Terraform 1.12 and OpenTofu 1.10, either operand can decide it, whatever the other is. */
export function applyLogic(operator: "&&" | "||", left: Outcome, right: Outcome, host: Host, at: Span): Outcome {
  const values: Value[] = [];
  let failure: ExpressionError | undefined;
  for (const outcome of [left, right]) {
    if (outcome instanceof ExpressionError) failure ??= outcome;
    else {
      const value = convert(outcome, BOOL);
      if (typeof value === "string")
        return new ExpressionError(`An operand of ${operator} is unsuitable: ${value}.`, at);
      values.push(value);
    }
  }
  const decisive = operator === "||";
  const { shortCircuits } = dialectOf(host);
  const marks = values.reduce((sum, value) => sum | value.marks, 0);
  const unknowns = values.filter((value) => value.kind === "unknown");
  const unknown = unknowns.reduce<UnknownValue | undefined>(stronger, undefined);
  // To the engine's short circuit, null is false.
  const decided = values.some((value) =>
    value.kind === "null" ? !decisive : "value" in value && value.value === decisive,
  );
  if (shortCircuits && decided) return withMarks(boolValue(decisive), marks);
  if (shortCircuits && unknown) {
    // An operand that only we lack may be the one that decides.
    const certain = unknowns.every(({ cause }) => cause.engine === "lacks") && !(left instanceof ExpressionError);
    return withMarks(derive(certain ? unknown : unproven(unknown), BOOL, "not-null"), marks);
  }
  if (failure) return failure;
  if (values.some(({ kind }) => kind === "null"))
    return new ExpressionError(`An operand of ${operator} must not be null.`, at);
  if (unknown && !(decided && unknown.cause.engine === "has"))
    return withMarks(derive(unknown, BOOL, "not-null"), marks);
  return withMarks(boolValue(decided === decisive), marks);
}
