import type { Loop } from "../syntax/tree.js";
import { sortedEntries } from "../value/inspect.js";
import { openElement } from "../value/set.js";
import { stronger } from "../value/summary.js";
import { describeKind, DYNAMIC, STRING } from "../value/type.js";
import { chosenBy, derive, shapeOf } from "../value/unknown.js";
import {
  isMapping,
  isSequence,
  numberValue,
  objectValue,
  stringValue,
  tupleValue,
  withMarks,
  type MappingValue,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "../value/value.js";
import { bounded, COST, spend } from "./budget.js";
import { evaluate, possibleValues } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { matchingPasses } from "./filter-index.js";
import { boolOperand, textOperand } from "./operand.js";
import { bind, type Scope } from "./scope.js";
import { concatenate } from "./template.js";

/** A `for` expression or directive. */
export function evaluateLoop(node: Loop, scope: Scope): Value {
  const given = evaluate(node.collection, scope);
  const collection = given.kind === "lazy" ? shapeOf(given) : given;
  const open = collection.kind === "unknown" ? collection : openElement(collection);
  if (open && (open === collection || open.cause.engine !== "lacks")) {
    // One pass over an unknown element shows what else the result depends on.
    const element = derive(open);
    const parts = possibleValues([node.key, node.value, node.filter], passScope(scope, node, element, element));
    return withMarks(chosenBy(open, parts, node.yields === "string" ? STRING : DYNAMIC), collection.marks);
  }
  if (!isSequence(collection) && !isMapping(collection)) {
    throw new ExpressionError(`"for" needs a collection, not ${describeKind(collection)}.`, node.collection);
  }
  const passes = matchingPasses(node, collection, scope) ?? passesOver(collection);
  spend(scope.host, COST.collection + passes.length * COST.element, node);
  const harvest: Harvest = { keys: [], values: [], marks: collection.marks, unknown: undefined };
  for (const { key, value } of passes) visit(node, passScope(scope, node, key, value), harvest);
  const result = harvest.unknown ? chosenBy(harvest.unknown, harvest.values) : assemble(node, harvest, scope);
  return withMarks(result, harvest.marks);
}

/** What the two names of a loop stand for in one pass. */
export interface Pass {
  readonly key: Value;
  readonly value: Value;
}

/** The passes of a loop over a collection, in the engine's order. */
export function passesOver(collection: SequenceValue | MappingValue): Pass[] {
  if (isMapping(collection)) return sortedEntries(collection).map(([key, value]) => ({ key: stringValue(key), value }));
  return collection.items.map((value, index) => ({
    key: collection.kind === "set" ? value : numberValue(index),
    value,
  }));
}

/** The scope of one pass of a loop. */
export const passScope = (outer: Scope, { keyName, valueName }: Loop, key: Value, value: Value): Scope =>
  bind(keyName === undefined ? outer : bind(outer, keyName, key), valueName, value);

/** What the passes so far have produced. An unknown filter or key makes the whole result unknown. */
interface Harvest {
  readonly keys: string[];
  readonly values: Value[];
  marks: number;
  unknown: UnknownValue | undefined;
}

function visit(node: Loop, scope: Scope, harvest: Harvest): void {
  if (node.filter) {
    const included = boolOperand(evaluate(node.filter, scope), 'The condition after "if"', node.filter);
    harvest.marks |= included.marks;
    if (included.kind === "unknown") {
      harvest.unknown = stronger(harvest.unknown, included);
      harvest.values.push(...possibleValues([node.key, node.value], scope));
    }
    if (included.kind === "unknown" || !included.value) return;
  }
  if (node.key) {
    const key = textOperand(evaluate(node.key, scope), "An object's key", node.key);
    harvest.marks |= key.marks;
    if (key.kind === "unknown") {
      harvest.unknown = stronger(harvest.unknown, key);
      harvest.values.push(...possibleValues([node.value], scope));
      return;
    }
    harvest.keys.push(key.value);
  }
  harvest.values.push(evaluate(node.value, scope));
}

function assemble(node: Loop, { keys, values }: Harvest, scope: Scope): Value {
  if (node.yields === "tuple") return bounded(tupleValue(values), node);
  if (node.yields === "string") {
    return concatenate(
      values.map((value) => textOperand(value, "A value in a string template", node)),
      scope.host,
      node,
    );
  }
  spend(scope.host, values.length * COST.collection, node);
  const entries = new Map<string, Value>();
  const groups = new Map<string, Value[]>();
  values.forEach((value, index) => {
    const key = keys[index] ?? "";
    const group = groups.get(key);
    if (group) group.push(value);
    else if (entries.has(key)) {
      const message = 'Two elements give the same key. To group them, put "..." after the value.';
      throw new ExpressionError(message, node.key ?? node);
    } else if (node.yields === "groups") {
      const items = [value];
      groups.set(key, items);
      entries.set(key, tupleValue(items));
    } else entries.set(key, value);
  });
  return bounded(objectValue(entries), node);
}
