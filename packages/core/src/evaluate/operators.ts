import type { Span } from "../source/span.js";
import type { Expression, Operation, Operator, Unary } from "../syntax/tree.js";
import { equal } from "../value/equal.js";
import { calculate, compareNumbers, isWhole, negate, sameNumber, type Arithmetic } from "../value/number.js";
import { force, stronger, summarize } from "../value/summary.js";
import { BOOL, NUMBER } from "../value/type.js";
import { derive, unproven } from "../value/unknown.js";
import { boolValue, withMarks, type NumberValue, type UnknownValue, type Value } from "../value/value.js";
import { bounded, COST, spend, weightOf } from "./budget.js";
import { dialectOf } from "./dialect.js";
import { attempt, evaluate } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { applyLogic, type Outcome } from "./logic.js";
import { boolOperand, numberOperand } from "./operand.js";
import type { Host, Scope } from "./scope.js";

/** `-x` or `!x`. */
export function evaluateUnary(node: Unary, scope: Scope): Value {
  const given = evaluate(node.operand, scope);
  const value = (node.operator === "!" ? boolOperand : numberOperand)(given, `The operand of ${node.operator}`, node);
  if (value.kind === "unknown") return derive(value, value.type, "not-null");
  return withMarks(value.kind === "bool" ? boolValue(!value.value) : negate(value), value.marks);
}

/** An error is carried along the chain, since a later `&&` or `||` may make it irrelevant. */
export function evaluateOperation(node: Operation, scope: Scope): Value {
  let left: Outcome = attempt(node.first, scope);
  for (const { operator, operand } of node.rest) {
    const at = { file: node.file, start: node.start, end: operand.end };
    if (operator === "&&" || operator === "||")
      left = applyLogic(operator, left, attempt(operand, scope), scope.host, at);
    else if (!(left instanceof ExpressionError)) left = attemptBinary(operator, left, operand, scope, at);
  }
  if (left instanceof ExpressionError) throw left;
  return left;
}

type Strict = Exclude<Operator, "&&" | "||">;

function attemptBinary(operator: Strict, left: Value, operand: Expression, scope: Scope, at: Span): Outcome {
  try {
    const right = evaluate(operand, scope);
    if (operator === "==" || operator === "!=") return equality(operator === "==", left, right, scope.host, at);
    const role = `An operand of ${operator}`;
    const a = numberOperand(left, role, at);
    const b = numberOperand(right, role, operand);
    const compares = operator === "<" || operator === "<=" || operator === ">" || operator === ">=";
    const result = compares ? comparison(operator, a, b, scope.host) : arithmetic(operator, a, b, scope.host, at);
    return withMarks(result, a.marks | b.marks);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

function equality(wanted: boolean, left: Value, right: Value, host: Host, at: Span): Value {
  if (left.kind === "string" && right.kind === "string") {
    spend(host, Math.min(weightOf(left), weightOf(right)) * 4, at);
    return withMarks(boolValue((left.value === right.value) === wanted), left.marks | right.marks);
  }
  // A comparison with null looks at no element, which keeps a resource lazy.
  const isNullCheck = left.kind === "null" || right.kind === "null";
  const [a, b] = isNullCheck ? [left, right] : [bounded(force(left), at), bounded(force(right), at)];
  spend(host, Math.min(weightOf(a), weightOf(b)) * 4, at);
  const same = equal(a, b, dialectOf(host).refines);
  const marks = summarize(a).marks | summarize(b).marks;
  return withMarks(typeof same === "boolean" ? boolValue(same === wanted) : same, marks);
}

type Numeric = NumberValue | UnknownValue;

function unknownAmong(a: Numeric, b: Numeric): UnknownValue | undefined {
  return stronger(a.kind === "unknown" ? a : undefined, b.kind === "unknown" ? b : undefined);
}

/** One arithmetic operation, counted against the budget. */
export function arithmetic(operator: Arithmetic, a: Numeric, b: Numeric, host: Host, at: Span): Numeric {
  if (a.kind === "unknown" || b.kind === "unknown") {
    return derive(unknownAmong(a, b) ?? (a as UnknownValue), NUMBER, "not-null");
  }
  const result = calculate(operator, a, b);
  if (!result) throw new ExpressionError("This operation has no result, as with zero divided by zero.", at);
  if (result.kind === "unknown") return result;
  if (a.exact || b.exact || result.exact) spend(host, COST.bigNumber, at);
  if (!isWhole(result) && dialectOf(host).legacy) throw new ExpressionError("Division was by whole numbers.", at);
  return result;
}

function comparison(operator: "<" | "<=" | ">" | ">=", a: Numeric, b: Numeric, host: Host): Value {
  if (a.kind === "number" && b.kind === "number") {
    const order = compareNumbers(a, b);
    return boolValue(
      (operator.startsWith("<") ? order < 0 : order > 0) || (operator.endsWith("=") && sameNumber(a, b)),
    );
  }
  const result = derive(unknownAmong(a, b) ?? (a as UnknownValue), BOOL, "not-null");
  const strictAtZero = operator === ">" || operator === "<=";
  const decidable = rangeMayDecide(a, b, strictAtZero) || rangeMayDecide(b, a, !strictAtZero);
  return decidable && dialectOf(host).refines ? unproven(result) : result;
}

/** Whether what the engine knows of an unknown's range may settle a comparison, as in `length(x) >= 0`. */
function rangeMayDecide(own: Numeric, other: Numeric, openAtZero: boolean): boolean {
  if (own.kind !== "unknown" || own.refined === undefined || own.refined === "not-null") return false;
  if (own.refined === "bounded" || other.kind === "unknown") return true;
  return other.value < 0 || (other.value === 0 && !openAtZero);
}
