import { remember } from "../source/once.js";
import { LayeredEntries } from "./layered-entries.js";
import {
  isMapping,
  isSequence,
  mapElements,
  objectValue,
  withMarks,
  type MappingValue,
  type SequenceValue,
  type UnknownValue,
  type Value,
} from "./value.js";

/** What a value holds at any depth. Lazy values are not looked into. */
export interface Summary {
  /** How many values it holds, itself included. One that is shared counts each time. */
  readonly size: number;
  /** How many of those are collections. */
  readonly collections: number;
  readonly characters: number;
  readonly depth: number;
  readonly marks: number;
  /** The unknown that matters most. */
  readonly unknown: UnknownValue | undefined;
  readonly lazy: boolean;
  /** Whether the engine may know the type of some part better than we do. */
  readonly vague: boolean;
}

const RANK = { has: 0, unsure: 1, lacks: 2 };

/** Of two unknowns, the one that the engine more surely lacks; else a mock, else the first. */
export function stronger(a: UnknownValue | undefined, b: UnknownValue | undefined): UnknownValue | undefined {
  if (!a || !b) return a ?? b;
  const lead = RANK[b.cause.engine] - RANK[a.cause.engine];
  return lead > 0 || (lead === 0 && b.cause.mock !== undefined && a.cause.mock === undefined) ? b : a;
}

/** Smaller collections are cheaper to walk again than to remember. */
const WORTH_KEEPING = 12;
const summaries = new WeakMap<object, Summary>();

/** Summarises a value, in constant time once its collections have been seen. */
export function summarize(value: Value): Summary {
  switch (value.kind) {
    case "tuple":
    case "list":
    case "set":
      return summarizeCollection(value, value.items);
    case "object":
    case "map":
      return summarizeCollection(value, value.entries);
    default: {
      const unknown = value.kind === "unknown" ? value : undefined;
      const characters = value.kind === "string" ? value.value.length : 0;
      const lazy = value.kind === "lazy";
      const vague = lazy || unknown !== undefined || (value.kind === "null" && value.untyped === true);
      return { size: 1, collections: 0, characters, depth: 0, marks: value.marks, unknown, lazy, vague };
    }
  }
}

function summarizeCollection(
  value: SequenceValue | MappingValue,
  content: SequenceValue["items"] | MappingValue["entries"],
): Summary {
  let summary = summaries.get(content);
  if (!summary) {
    summary = content instanceof LayeredEntries ? summarizeLayers(content) : summarizeAll(content);
    if (summary.size >= WORTH_KEEPING) summaries.set(content, summary);
  }
  if (value.marks === 0 && !value.untyped) return summary;
  return { ...summary, marks: summary.marks | value.marks, vague: summary.vague || value.untyped === true };
}

/** Takes no walk over the base. The depth is too great where the deepest entry is covered. */
function summarizeLayers({ base, top, covered: entries }: LayeredEntries): Summary {
  const covered = summarize(objectValue(entries));
  const below = summarize(objectValue(base));
  const above = summarize(objectValue(top));
  return {
    size: below.size + above.size - covered.size,
    collections: below.collections + above.collections - covered.collections,
    characters: below.characters + above.characters - covered.characters,
    depth: Math.max(below.depth, above.depth),
    marks: below.marks | above.marks,
    unknown: stronger(below.unknown, above.unknown),
    lazy: below.lazy || above.lazy,
    vague: below.vague || above.vague,
  };
}

/** A summary while its collection is walked. */
class Totals implements Summary {
  size = 1;
  collections = 1;
  characters = 0;
  depth = 1;
  marks = 0;
  unknown: UnknownValue | undefined = undefined;
  lazy = false;
  vague = false;

  /** `key` is an index in a sequence, and counts only where it is a mapping's. */
  add(element: Value, key: string | number): void {
    if (typeof key === "string") this.characters += key.length;
    if (element.kind === "string") {
      this.size++;
      this.characters += element.value.length;
      this.marks |= element.marks;
      return;
    }
    const inner = summarize(element);
    this.size += inner.size;
    this.collections += inner.collections;
    this.characters += inner.characters;
    this.depth = Math.max(this.depth, inner.depth + 1);
    this.marks |= inner.marks;
    this.unknown = stronger(this.unknown, inner.unknown);
    this.lazy ||= inner.lazy;
    this.vague ||= inner.vague;
  }
}

/** Summarises values as the elements of one collection. */
export function summarizeAll(elements: readonly Value[] | ReadonlyMap<string, Value>): Summary {
  const totals = new Totals();
  elements.forEach((element: Value, key: string | number) => {
    totals.add(element, key);
  });
  return totals;
}

const forced = new WeakMap<Value, Value>();

/** The value with each lazy part replaced by its whole. What was shared stays shared. */
export function force(value: Value): Value {
  if (value.kind === "string") return value;
  if (value.kind === "lazy") return withMarks(force(value.whole()), value.marks);
  if ((!isSequence(value) && !isMapping(value)) || !summarize(value).lazy) return value;
  return remember(forced, value, () => mapElements(value, force));
}
