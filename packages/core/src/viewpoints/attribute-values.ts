import { argument, listItems, literalText, nested } from "../config/body.js";
import type { ResourceBlock } from "../config/module.js";
import type { BodyValues } from "../run/body-values.js";
import { doubtful } from "../run/causes.js";
import { stepName } from "../run/resolve-reference.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { isObject } from "../source/document.js";
import type { StoredInstance } from "../state/state.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Expression } from "../syntax/tree.js";
import { fromJson } from "../value/json.js";
import {
  SECRET,
  SENSITIVE,
  tupleValue,
  withMarks,
  type LazyValue,
  type SequenceValue,
  type Value,
} from "../value/value.js";

/** Without the provider's schema, a list cannot be told from a set. */
const sequence = (items: readonly Value[]): SequenceValue => ({ ...tupleValue(items), untyped: true });

/** State spells a type as the name of a primitive one, or as a list. A map with the keys `type` and `value` does neither. */
const isTypeInState = (json: unknown): boolean =>
  Array.isArray(json) || json === "string" || json === "number" || json === "bool" || json === "dynamic";

/** An attribute of an object in a state or a plan. Undefined where it has none of that name. */
export function storedAttribute(instance: StoredInstance | undefined, name: string): Value | undefined {
  if (!instance || !Object.hasOwn(instance.attributes, name)) return undefined;
  const json = instance.attributes[name];
  // State wraps an attribute of dynamic type together with its type.
  const isWrapped = isObject(json) && "value" in json && isTypeInState(json.type) && Object.keys(json).length === 2;
  const value = fromJson(isWrapped ? json.value : json);
  if (instance.sensitive.includes(name)) return withMarks(value, SENSITIVE | SECRET);
  // An `id` often repeats a sensitive argument, and state does not mark it.
  const isCopy =
    typeof json === "string" && json !== "" && instance.sensitive.some((other) => instance.attributes[other] === json);
  return isCopy ? withMarks(value, SECRET) : value;
}

/** Whether the elements come in the same order, and number, in a list and in a set. */
const readsLikeASet = (items: readonly Value[]): boolean =>
  items.every((item, index) => {
    const before = items[index - 1];
    return !before || (before.kind === "string" && item.kind === "string" && before.value < item.value);
  });

/** The provider converts an argument to its schema's type and fills in what it computes, so only some of it is sure. */
function asProviderReturns(value: Value, because: string): Value {
  if ("items" in value) {
    if (!readsLikeASet(value.items)) return withMarks(doubtful(because), value.marks);
    return withMarks(sequence(value.items.map((item) => asProviderReturns(item, because))), value.marks);
  }
  if (!("entries" in value)) return value;
  const isFlat = [...value.entries.values()].every((member) => !("entries" in member || "items" in member));
  return {
    kind: "lazy",
    marks: value.marks,
    attribute: (name) => asProviderReturns(value.entries.get(name) ?? doubtful(because), because),
    whole: () => (isFlat ? value : doubtful(because)),
  };
}

/** A nested block that is written once. By the provider's schema it is a list of one, or an object, so it answers as both. */
function configuredBlock(parent: BodyValues, type: string, because: string): Value {
  const isDynamic = parent.body.blocks.some((block) => block.type === "dynamic" && block.labels[0] === type);
  const blocks = isDynamic ? [] : parent.blocks(type);
  const only = Array.isArray(blocks) && blocks.length === 1 ? blocks[0] : undefined;
  if (!only) return doubtful(because);
  const block: LazyValue = {
    kind: "lazy",
    marks: 0,
    attribute(name) {
      const place = only.place(name);
      if (place && "labels" in place) return configuredBlock(only, name, because);
      const value = only.value(name);
      return value && value.kind !== "null" ? asProviderReturns(value, because) : doubtful(because);
    },
    whole: () => doubtful(because),
  };
  return { ...block, mayBeList: true, attribute: (name) => (name === "0" ? block : block.attribute(name)) };
}

/** What a reference sees of an argument that is set. Undefined where it is not. */
export function configuredAttribute(instance: ResourceInstance, name: string): Value | undefined {
  const place = instance.body.place(name);
  if (!place) return undefined;
  const because = `only the provider knows the shape of ${instance.address}.${name}`;
  if ("labels" in place) return configuredBlock(instance.body, name, because);
  const value = instance.argument(name);
  if (!value || value.kind === "null") return undefined;
  return instance.set.config.type === "terraform_data" ? value : asProviderReturns(value, because);
}

/** The expression of a resource's `ignore_changes`. */
export const ignoredChanges = ({ block }: ResourceBlock): Expression | undefined =>
  argument(nested(block, "lifecycle"), "ignore_changes");

/** Whether `ignore_changes` covers an argument, given by its path. */
export function ignoresChanges(resource: ResourceBlock, path: string): boolean {
  const list = ignoredChanges(resource);
  if (!list) return false;
  const wanted = path.split(".").filter((segment) => !/^\d+$/.test(segment));
  return (list.kind === "tuple" ? listItems(list) : [list]).some((item) => {
    const reference = unquote(item);
    if (reference.kind !== "reference") return literalText(item) === "*";
    const names = [reference.root, ...reference.steps.flatMap((_, index) => stepName(reference, index) ?? [])];
    return (item === list && reference.root === "all") || names.every((name, index) => name === wanted[index]);
  });
}
