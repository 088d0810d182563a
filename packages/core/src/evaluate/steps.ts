import type { Span } from "../source/span.js";
import type { Expression, Step } from "../syntax/tree.js";
import { asInteger } from "../value/inspect.js";
import { openElement } from "../value/set.js";
import { stronger, summarize } from "../value/summary.js";
import { typeOf } from "../value/type-of.js";
import { describeKind, DYNAMIC, type Type } from "../value/type.js";
import { chosenBy, derive, mayHaveShape, unproven } from "../value/unknown.js";
import { isMapping, isSequence, listValue, SECRET, tupleValue, withMarks, type Value } from "../value/value.js";
import { bounded, COST, spend } from "./budget.js";
import { evaluate } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { remembered } from "./memo.js";
import { numberOperand, textOperand } from "./operand.js";
import type { Scope } from "./scope.js";

/** Applies attributes, indexes and splats to a value. */
export function applySteps(source: Value, steps: readonly Step[], scope: Scope, at: Span): Value {
  let value = source;
  for (const step of steps) {
    let next: Value;
    if (step.kind === "attribute") next = attributeOf(value, step.name, at);
    else if (step.kind === "index") next = elementOf(value, evaluate(step.key, scope), step.key, at);
    else next = splatOnce(value, step, scope, at);
    if (value.kind === "unknown" && value.typeless && next.kind === "unknown") next = { ...next, typeless: true };
    value = withMarks(next, value.marks);
  }
  return value;
}

/** The member of a mapping or a lazy value, if it has one of that name. */
export function memberOf(value: Value, name: string): Value | undefined {
  if (value.kind === "lazy") return value.attribute(name);
  return isMapping(value) ? value.entries.get(name) : undefined;
}

function memberType(type: Type, name?: string): Type {
  if (type.kind === "object" && name !== undefined) return type.attributes.get(name) ?? DYNAMIC;
  return "element" in type ? type.element : DYNAMIC;
}

function attributeOf(value: Value, name: string, at: Span): Value {
  if (value.kind === "unknown") return derive(value, memberType(value.type, name));
  const member = memberOf(value, name);
  if (member) return member;
  const hint = isSequence(value) ? " Pick an element first, or use [*]." : "";
  throw new ExpressionError(`This value is ${describeKind(value)} and has no attribute "${name}".${hint}`, at);
}

function elementOf(value: Value, given: Value, written: Expression, at: Span): Value {
  if (value.kind === "unknown") {
    const chooser = given.kind === "unknown" ? (stronger(value, given) ?? value) : value;
    return withMarks(derive(chooser, memberType(value.type)), given.marks);
  }
  const byName = isMapping(value) || value.kind === "lazy";
  if (!byName && value.kind !== "tuple" && value.kind !== "list") {
    throw new ExpressionError(`This value is ${describeKind(value)}, which cannot be indexed.`, at);
  }
  const key = byName ? textOperand(given, "The key", at) : numberOperand(given, "The index", at);
  if (key.kind === "unknown") return chosenBy(key, [value], memberType(typeOf(value)));
  const element = key.kind === "string" ? memberOf(value, key.value) : itemAt(value, asInteger(key));
  // The engine lets an object's attribute shed the marks of its key.
  if (element) return withMarks(element, value.kind === "object" ? key.marks & SECRET : key.marks);
  const subject = `The ${byName ? "key" : "index"}${value.marks & SECRET ? "" : shownKey(written)}`;
  throw new ExpressionError(`${subject} names no element of this collection.`, at, "missing-element");
}

const LONGEST_SHOWN_KEY = 200;

/** A key that is written out is as public as an attribute's name. One that is computed may come from a secret. */
function shownKey(key: Expression): string {
  const literal = key.kind === "literal" ? JSON.stringify(key.value) : "";
  const text = key.kind === "number" ? key.text : literal;
  return text === "" || text.length > LONGEST_SHOWN_KEY ? "" : ` ${text}`;
}

const itemAt = (value: Value, index: number | undefined): Value | undefined =>
  isSequence(value) && index !== undefined ? value.items[index] : undefined;

/** Whether a step is the same in every scope. */
export const isStatic = (step: Step): boolean =>
  step.kind === "attribute" || (step.kind === "index" && (step.key.kind === "literal" || step.key.kind === "number"));

/** In `x.*.name[count.index]`, the whole differs for each instance, and the splat does not. */
function splatOnce(value: Value, step: Step & { kind: "splat" }, scope: Scope, at: Span): Value {
  const compute = (): Value => splat(value, step.steps, scope, at);
  return step.steps.every(isStatic) ? remembered(step, [value], scope.host, compute) : compute();
}

function splat(value: Value, steps: readonly Step[], scope: Scope, at: Span): Value {
  if (value.kind === "unknown") {
    // What is neither null nor a sequence becomes a tuple of one.
    const isSingle = value.refined && !["dynamic", "list", "set", "tuple"].includes(value.type.kind);
    const result = derive(value, DYNAMIC, mayHaveShape(value) ? "bounded" : value.refined);
    return isSingle ? unproven(result) : result;
  }
  if (value.kind === "null") {
    if (!["list", "set", "tuple"].includes(value.type.kind)) return tupleValue([]);
    throw new ExpressionError("A splat cannot be applied to a null list, set or tuple.", at);
  }
  const open = openElement(value);
  if (open && open.cause.engine !== "lacks") return derive(open);
  const sources = isSequence(value) ? value.items : [value];
  spend(scope.host, COST.collection + sources.length * COST.element, at);
  const items = sources.map((item) => applySteps(item, steps, scope, at));
  if (value.kind !== "list" && value.kind !== "set") {
    const tuple = bounded(tupleValue(items), at);
    return isSequence(value) && value.untyped ? { ...tuple, untyped: true } : tuple;
  }
  const [first] = items;
  const element = first ? typeOf(first) : steps.reduce(typeAfter, value.element ?? DYNAMIC);
  return bounded(listValue(items, first && summarize(value).lazy ? DYNAMIC : element), at);
}

function typeAfter(type: Type, step: Step): Type {
  return step.kind === "splat" ? DYNAMIC : memberType(type, step.kind === "attribute" ? step.name : undefined);
}
