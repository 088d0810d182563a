import { InputError } from "../source/input-error.js";
import type { Expression, NumberLiteral, ObjectConstructor, Step } from "../syntax/tree.js";
import { LARGEST_POWER, parseNumber } from "../value/number.js";
import { stronger } from "../value/summary.js";
import { chosenBy } from "../value/unknown.js";
import {
  boolValue,
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  unknownValue,
  withMarks,
  type UnknownValue,
  type Value,
} from "../value/value.js";
import { bounded, COST, spend } from "./budget.js";
import { evaluateCall } from "./call.js";
import { evaluateConditional } from "./conditional.js";
import { dialectOf } from "./dialect.js";
import { ExpressionError } from "./expression-error.js";
import { evaluateLoop } from "./loop.js";
import { textOperand } from "./operand.js";
import { evaluateOperation, evaluateUnary } from "./operators.js";
import { reusing } from "./reuse.js";
import type { Scope } from "./scope.js";
import { applySteps, isStatic } from "./steps.js";
import { evaluateTemplate } from "./template.js";

export { applySteps };

/** An expression's value. Throws an `ExpressionError` where the engine would report one, whatever our unknowns are. */
export function evaluate(expression: Expression, scope: Scope): Value {
  spend(scope.host, COST.expression, expression);
  if (expression.kind === "literal") {
    const { value } = expression;
    if (typeof value === "string") return stringValue(value);
    return value === null ? NULL : boolValue(value);
  }
  if (!dialectOf(scope.host).legacy) return computeOrReuse(expression, scope);
  try {
    return computeOrReuse(expression, scope);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return unknownValue({ engine: "unsure", because: "versions before 0.12 have rules of their own", at: error.at });
  }
}

/** An expression's value, or its error. */
export function attempt(expression: Expression, scope: Scope): Value | ExpressionError {
  try {
    return evaluate(expression, scope);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    spend(scope.host, COST.error, expression);
    return error;
  }
}

/** The values of those expressions that have one. It is for what the engine may or may not come to evaluate. */
export function possibleValues(expressions: readonly (Expression | undefined)[], scope: Scope): Value[] {
  return expressions.flatMap((expression) => {
    const value = expression && attempt(expression, scope);
    return !value || value instanceof ExpressionError ? [] : [value];
  });
}

function computeOrReuse(node: Exclude<Expression, { kind: "literal" }>, scope: Scope): Value {
  const isPlainReference = node.kind === "reference" && !node.steps.some(isSplat);
  return isPlainReference || node.kind === "number" ? compute(node, scope) : reusing(node, scope, compute);
}

const isSplat = (step: Step): boolean => step.kind === "splat";

function compute(node: Exclude<Expression, { kind: "literal" }>, scope: Scope): Value {
  switch (node.kind) {
    case "number":
      return evaluateNumber(node);
    case "reference": {
      const { value, used } = scope.resolve(node);
      return used >= node.steps.length ? value : applySteps(value, node.steps.slice(used), scope, node);
    }
    case "traversal":
      return applySteps(evaluate(node.source, scope), node.steps, scope, node);
    case "wrapped":
      return evaluate(node.inner, scope);
    case "template":
      return evaluateTemplate(node, scope);
    case "tuple":
      spend(scope.host, COST.collection, node);
      return bounded(tupleValue(node.items.map((item) => evaluate(item, scope))), node);
    case "object":
      return evaluateObject(node, scope);
    case "call":
      return evaluateCall(node, scope);
    case "unary":
      return evaluateUnary(node, scope);
    case "operation":
      return evaluateOperation(node, scope);
    case "conditional":
      return evaluateConditional(node, scope);
    case "for":
      return evaluateLoop(node, scope);
    case "given":
      return node.value;
    case "malformed":
      throw new ExpressionError(node.message, node);
  }
}

const numbers = new WeakMap<NumberLiteral, Value>();

function evaluateNumber(node: NumberLiteral): Value {
  const number = numbers.get(node) ?? parseNumber(node.text);
  if (number?.kind !== "number")
    throw new InputError(`a number's exponent is past the limit of ${LARGEST_POWER}`, node);
  if (number.exact) numbers.set(node, number);
  return number;
}

function evaluateObject(node: ObjectConstructor, scope: Scope): Value {
  spend(scope.host, 2 * COST.collection + node.entries.length * COST.element, node);
  const entries = new Map<string, Value>();
  const unplaced = [];
  let unknownKey: UnknownValue | undefined;
  let marks = 0;
  for (const entry of node.entries) {
    if (entry.key.kind === "reference" && entry.key.steps.every(isStatic)) {
      throw new ExpressionError(
        "This key is ambiguous. Put a reference in parentheses, or a name in quotes.",
        entry.key,
      );
    }
    const key = textOperand(evaluate(entry.key, scope), "An object's key", entry.key);
    const value = evaluate(entry.value, scope);
    marks |= key.marks;
    if (key.kind === "string") entries.set(key.value, value);
    else {
      unknownKey = stronger(unknownKey, key);
      unplaced.push(value);
    }
  }
  const object = bounded(objectValue(entries), node);
  return withMarks(unknownKey ? chosenBy(unknownKey, [object, ...unplaced]) : object, marks);
}
