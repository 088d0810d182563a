import type { Conditional, Expression } from "../syntax/tree.js";
import { convert } from "../value/convert.js";
import { openElement } from "../value/set.js";
import { summarizeAll } from "../value/summary.js";
import { typeOf } from "../value/type-of.js";
import { describeKind, DYNAMIC, sameType, STRING, type Type } from "../value/type.js";
import { unify } from "../value/unify.js";
import { chosenBy, unproven } from "../value/unknown.js";
import { SECRET, withMarks, type UnknownValue, type Value } from "../value/value.js";
import { countOf, remakeCost, spend } from "./budget.js";
import { dialectOf } from "./dialect.js";
import { attempt, evaluate, possibleValues } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { remembered } from "./memo.js";
import { boolOperand } from "./operand.js";
import type { Scope } from "./scope.js";

/** Like the engine, it evaluates both branches for their types, and reports errors only from the one that is taken. */
export function evaluateConditional(node: Conditional, scope: Scope): Value {
  const condition = boolOperand(evaluate(node.condition, scope), "The condition", node.condition);
  if (condition.kind === "unknown") return undecided(condition, node, scope);
  const [taken, skipped] = condition.value ? [node.whenTrue, node.whenFalse] : [node.whenFalse, node.whenTrue];
  const value = withMarks(evaluate(taken, scope), condition.marks);
  const other = attempt(skipped, scope);
  if (other instanceof ExpressionError) {
    const converted = convert(value, unify([typeOf(value), typeDespiteError(skipped)]) ?? DYNAMIC);
    if (typeof converted === "string") return value;
    return converted.kind === "null" ? { ...converted, untyped: true } : converted;
  }
  const result = remembered(node, [value, other], scope.host, () => withCommonType(value, other, node, scope));
  const inherits = (other.marks & ~SECRET) !== 0 && dialectOf(scope.host).marksBothBranches;
  return inherits ? withMarks(result, other.marks) : result;
}

/** The type that the engine still sees in a branch that fails. */
function typeDespiteError(node: Expression): Type {
  if (node.kind === "tuple") return { kind: "tuple", elements: node.items.map(typeDespiteError) };
  return node.kind === "template" || (node.kind === "literal" && typeof node.value === "string") ? STRING : DYNAMIC;
}

function withCommonType(value: Value, other: Value, node: Conditional, scope: Scope): Value {
  if (value.kind === other.kind && "value" in value) return value;
  const own = typeOf(value);
  const theirs = typeOf(other);
  const { size, vague } = summarizeAll([value, other]);
  if (own.kind === "dynamic" && value.kind === "null")
    return { ...value, type: theirs, ...(vague && { untyped: true }) };
  if (own.kind === "dynamic" || theirs.kind === "dynamic") return value;
  if (own !== theirs) spend(scope.host, size, node);
  const type = unify([own, theirs]);
  if (type && sameType(type, own)) return value;
  spend(scope.host, remakeCost(value), node);
  const converted = type && convert(value, type);
  if (typeof converted === "object") return converted;
  if (vague) return value;
  const kinds = own.kind === theirs.kind ? "" : `: one is ${describeKind(own)} and the other ${describeKind(theirs)}`;
  throw new ExpressionError(`The two results of this conditional have no common type${kinds}.`, node);
}

function undecided(condition: UnknownValue, node: Conditional, scope: Scope): Value {
  const branches = possibleValues([node.whenTrue, node.whenFalse], scope);
  const types = branches.map(typeOf);
  spend(scope.host, summarizeAll(branches).size, node);
  const isTyped = types.length === 2 && types.every(({ kind }) => kind !== "dynamic");
  const result = chosenBy(condition, branches, (isTyped ? unify(types) : undefined) ?? DYNAMIC);
  const [first, second] = branches;
  if (!first || !second) return result;
  if (dialectOf(scope.host).refines && mayCoincide(first, second)) return unproven(result);
  if (first.kind === "null" || second.kind === "null") return result;
  const nullable = branches.filter((each) => each.kind === "unknown").find(({ refined }) => !refined);
  if (nullable) return nullable.cause.engine === "lacks" ? result : { ...result, refined: "bounded" };
  return { ...result, refined: result.type.kind === "string" || result.type.kind === "bool" ? "not-null" : "bounded" };
}

const hasOpenLength = (value: Value): boolean => openElement(value) !== undefined;

/** Whether what the branches share can make the result known: both null, one number, or collections of one length. */
function mayCoincide(a: Value, b: Value): boolean {
  const isHidden = (value: Value): boolean => value.kind === "unknown" && value.cause.engine !== "lacks";
  if (isHidden(a) || isHidden(b)) return a.kind !== "string" && b.kind !== "string";
  if (a.kind !== b.kind) return false;
  if (a.kind === "number" && b.kind === "number") return a.value === b.value;
  if (!("items" in a || "entries" in a)) return a.kind === "null";
  return (
    (a.element !== undefined || a.untyped === true) &&
    (countOf(a) === countOf(b) || hasOpenLength(a) || hasOpenLength(b))
  );
}
