import { remember } from "../source/once.js";
import { summarize } from "./summary.js";
import { isSequence, type MappingValue, type SequenceValue, type Value } from "./value.js";

/** Up to these sizes, a value is told by what it holds, since each instance may make its own copy. */
const SHORT_STRING = 256;
const SMALL_COLLECTION = 16;

const serials = new WeakMap<object, number>();
let lastSerial = 0;

const serialOf = (object: object): number => remember(serials, object, () => ++lastSerial);

/**
 * A short text that two values share only if nothing can tell them apart, marks and causes included. It takes
 * constant time, so two large values that were made separately differ even where they are equal.
 */
export function identityOf(value: Value): string {
  return `${value.kind} ${value.marks} ${contentOf(value)}`;
}

function contentOf(value: Value): string | number | boolean {
  switch (value.kind) {
    case "string":
      return value.value.length > SHORT_STRING ? serialOf(value) : JSON.stringify(value.value);
    case "number":
      return value.exact || Object.is(value.value, -0) ? serialOf(value) : `${value.value}/${value.precision}`;
    case "bool":
      return value.value;
    case "null":
      return `${serialOf(value.type)} ${value.untyped === true}`;
    case "unknown":
    case "lazy":
      return serialOf(value);
    default:
      return `${value.element ? serialOf(value.element) : ""} ${value.untyped === true} ${elementsOf(value)}`;
  }
}

function elementsOf(collection: SequenceValue | MappingValue): string | number {
  const { size, characters } = summarize(collection);
  if (size > SMALL_COLLECTION || characters > SMALL_COLLECTION * SHORT_STRING) {
    return serialOf(isSequence(collection) ? collection.items : collection.entries);
  }
  const elements = isSequence(collection)
    ? collection.items.map(identityOf)
    : Array.from(collection.entries, ([key, element]) => `${JSON.stringify(key)}=${identityOf(element)}`);
  return `[${elements.join(",")}]`;
}
