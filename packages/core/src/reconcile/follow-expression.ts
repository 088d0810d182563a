import { literalText } from "../config/body.js";
import { setKeyOf } from "../edit/edit-body.js";
import { appendItems, replaceValue, setEntry } from "../edit/edit-expression.js";
import type { HclValue } from "../edit/write-hcl.js";
import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import { passScope } from "../evaluate/loop.js";
import { iterate } from "../run/iteration.js";
import { remember } from "../source/once.js";
import type { Conditional, Expression, Loop, ObjectConstructor, Step, Tuple } from "../syntax/tree.js";
import { asInteger, asText, deepMarks, firstUnknown } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { isMapping, type Value } from "../value/value.js";
import { FROM_OBJECT } from "./adopted-run.js";
import { below, edit, further, stuck, withName, withoutOverrides, type Candidate, type Context } from "./candidate.js";
import { followCall } from "./follow-call.js";
import { followReference } from "./follow-reference.js";
import { followJsonText } from "./json-text.js";
import { isSame } from "./live-values.js";
import { rewriteList } from "./rewrite-list.js";
import { followTemplate } from "./follow-template.js";
import { INTO_JSON, type PathStep, type Wish } from "./wishes.js";

const values = new WeakMap<object, Map<Expression, Value | undefined>>();

/** An expression's value. Undefined where it fails. */
export function valueIn({ scope }: Context, expression: Expression): Value | undefined {
  const inScope = remember(values, scope, () => new Map<Expression, Value | undefined>());
  return remember(inScope, expression, () => {
    const value = attempt(expression, scope);
    return value instanceof ExpressionError ? undefined : value;
  });
}

/** The steps after a value as a path. Undefined for a splat, or a key that is not known. */
export function pathOf(steps: readonly Step[], context: Context): PathStep[] | undefined {
  const path = steps.map((step) => {
    if (step.kind !== "index") return step.kind === "attribute" ? step.name : undefined;
    const key = valueIn(context, step.key);
    return key && (key.kind === "number" ? asInteger(key) : asText(key));
  });
  return path.every((step) => step !== undefined) ? path : undefined;
}

/** Whether a literal may stand in an expression's place. */
export function isReplaceable(expression: Expression, context: Context): boolean {
  const value = valueIn(context, expression);
  return value !== undefined && !firstUnknown(value) && (deepMarks(value) & FROM_OBJECT) === 0;
}

const indexes = new WeakMap<ObjectConstructor, Map<string | undefined, Expression>>();

/** The value that an object which is written out gives a key. */
export function entryOf(object: ObjectConstructor, key: string, context: Context): Expression | undefined {
  const written = remember(
    indexes,
    object,
    () => new Map(object.entries.map((each) => [literalText(each.key), each.value])),
  );
  if (written.has(key) || !written.has(undefined)) return written.get(key);
  const isKey = (expression: Expression): boolean => {
    const value = valueIn(context, expression);
    return value !== undefined && asText(value) === key;
  };
  return object.entries.find((entry) => isKey(entry.key))?.value;
}

function followObject(object: ObjectConstructor, context: Context, wish: Wish): Candidate[] {
  const key = String(wish.path[0]);
  const isLast = wish.path.length === 1;
  const value = entryOf(object, key, context);
  if (!value) return isLast && wish.action === "set" ? edit(object, setEntry(object, key, wish.value as HclValue)) : [];
  if (isLast && wish.action === "remove") return [{ at: value, edits: [], removal: { from: "object", object, key } }];
  return follow(value, context, further(wish));
}

function followList(list: Tuple, context: Context, wish: Wish): Candidate[] {
  if (wish.path.length === 0 && wish.action === "append")
    return edit(list, appendItems(list, [wish.value as HclValue]));
  const item = list.items[Number(wish.path[0])];
  if (!item) return [];
  const isRemoved = wish.path.length === 1 && wish.action === "remove";
  return isRemoved
    ? [{ at: item, edits: [], removal: { from: "list", list, item } }]
    : follow(item, context, further(wish));
}

/** The context of one pass over a collection, in which `name` leads to the element's origin. */
function contextOfPass(loop: Loop, context: Context, key: Value, element: Value, step: PathStep): Context {
  const scope = passScope(context.scope, loop, key, element);
  const inner = withName(context, scope, loop.valueName, (wish) =>
    follow(loop.collection, context, below([step], wish)),
  );
  return loop.keyName === undefined ? inner : withName(inner, scope, loop.keyName, () => []);
}

const passes = new WeakMap<object, Map<Loop, Map<string, Context>>>();

/** By the key or index that it yields, each pass of a loop. */
function passesOf(loop: Loop, context: Context): Map<string, Context> {
  const collection = valueIn(context, loop.collection);
  const pairs = collection && iterate(collection);
  const found = new Map<string, Context>();
  if (!collection || !Array.isArray(pairs)) return found;
  pairs.forEach(({ key, value: element }, index) => {
    const pass = contextOfPass(loop, context, key, element, isMapping(collection) ? (asText(key) ?? "") : index);
    const textOf = (expression: Expression): string | undefined => {
      const value = valueIn(pass, expression);
      return value && asText(value);
    };
    if (loop.filter && textOf(loop.filter) !== "true") return;
    found.set(loop.key ? (textOf(loop.key) ?? "") : String(found.size), pass);
  });
  return found;
}

function followLoop(loop: Loop, context: Context, wish: Wish): Candidate[] {
  if (wish.path.length === 0 || (loop.yields !== "object" && loop.yields !== "tuple")) return [];
  const inScope = remember(passes, context.scope, () => new Map<Loop, Map<string, Context>>());
  const pass = remember(inScope, loop, () => passesOf(loop, context)).get(String(wish.path[0]));
  return pass ? follow(loop.value, pass, further(wish)) : [];
}

/** The object's value in the type that is written now, so that the entries of a map keep one type. */
function inWrittenType(expression: Expression, value: unknown): HclValue {
  const isText = literalText(expression) !== undefined;
  if (isText && (typeof value === "number" || typeof value === "boolean")) return String(value);
  const isNumber = expression.kind === "number" && typeof value === "string" && String(Number(value)) === value;
  return isNumber ? Number(value) : (value as HclValue);
}

/** Replaces a value that is written out. */
function replace(expression: Expression, context: Context, { value, isInJson }: Wish): Candidate[] {
  if (expression.kind === "tuple" && Array.isArray(value)) return rewriteList(expression, context, value);
  const wanted = isInJson ? (value as HclValue) : inWrittenType(expression, value);
  return isReplaceable(expression, context) ? edit(expression, replaceValue(expression, wanted)) : [];
}

/** Where the other branch has the object's value, it is the condition that is wrong. */
function followConditional({ condition, whenTrue, whenFalse }: Conditional, context: Context, wish: Wish): Candidate[] {
  const holds = valueIn(context, condition);
  const isTrue = holds !== undefined && asText(holds) === "true";
  const other = valueIn(context, isTrue ? whenFalse : whenTrue);
  const isOtherRight = wish.path.length === 0 && other !== undefined && isSame(toJson(other), wish.value);
  if (!isOtherRight) return follow(isTrue ? whenTrue : whenFalse, context, wish);
  const isNegated = condition.kind === "unary";
  const flipped: Wish = { path: [], action: "set", value: isNegated ? isTrue : !isTrue };
  const candidates = follow(isNegated ? condition.operand : condition, context, flipped);
  return [...withoutOverrides(candidates), ...stuck(condition, "the condition picks the other value")];
}

function atOrigin(expression: Expression, context: Context, wish: Wish): Candidate[] {
  const isWhole = wish.path.length === 0 && wish.action === "set";
  switch (expression.kind) {
    case "wrapped":
      return atOrigin(expression.inner, context, wish);
    case "reference":
      return followReference(expression, context, wish);
    case "traversal": {
      const path = pathOf(expression.steps, context);
      return path ? follow(expression.source, context, below(path, wish)) : [];
    }
    case "conditional":
      return followConditional(expression, context, wish);
    case "call":
      return followCall(expression, context, wish);
    case "for":
      return followLoop(expression, context, wish);
    case "object":
      return isWhole ? replace(expression, context, wish) : followObject(expression, context, wish);
    case "tuple":
      return isWhole ? replace(expression, context, wish) : followList(expression, context, wish);
    case "template":
      if (wish.path[0] === INTO_JSON) return followJsonText(expression, context, further(wish));
      return isWhole ? followTemplate(expression, context, wish) : [];
    case "literal":
      if (wish.path[0] === INTO_JSON) return followJsonText(expression, context, further(wish));
      return isWhole ? replace(expression, context, wish) : [];
    case "number":
    case "unary":
      return isWhole ? replace(expression, context, wish) : [];
    default:
      return [];
  }
}

/** Overrides a value where it is used: with a literal, or with one more key for a map. */
function whereUsed(expression: Expression, context: Context, wish: Wish): Candidate[] {
  const [key, ...deeper] = wish.path;
  const isWrittenOut = ["literal", "number", "object", "tuple"].includes(expression.kind);
  if (wish.action !== "set" || isWrittenOut || deeper.length > 0) return [];
  const at = expression;
  if (key === undefined) {
    if (!isReplaceable(expression, context)) return stuck(at, "the value comes from another object, or is not known");
    return [{ at, edits: replaceValue(expression, wish.value as HclValue), overrides: true }];
  }
  const value = valueIn(context, expression);
  if (typeof key !== "string" || !value || !isMapping(value)) return [];
  const entry = value.entries.get(key);
  if (entry && deepMarks(entry) & FROM_OBJECT) return [];
  return [{ at, edits: setKeyOf(expression, key, wish.value as HclValue), overrides: true }];
}

/** The edits that would fulfil a wish about an expression's value: first at its origin, then nearer to its use. */
export function follow(expression: Expression, context: Context, wish: Wish): Candidate[] {
  return [...atOrigin(expression, context, wish), ...whereUsed(expression, context, wish)];
}
