import type { Pass } from "../evaluate/loop.js";
import type { Host, Resolved, Scope } from "../evaluate/scope.js";
import type { Reference } from "../syntax/tree.js";
import { sortedKeys } from "../value/inspect.js";
import { numberValue, objectValue, stringValue, withMarks, type UnknownValue, type Value } from "../value/value.js";

/** The keys and values that `for_each` sees in a collection. Undefined where it is no collection. */
export function iterate(given: Value): Pass[] | UnknownValue | undefined {
  const collection = given.kind === "lazy" ? given.whole() : given;
  const { marks } = given;
  switch (collection.kind) {
    case "unknown":
      return collection;
    case "object":
    case "map":
      return sortedKeys(collection).map((key) => ({
        key: withMarks(stringValue(key), marks),
        value: withMarks(collection.entries.get(key) ?? given, marks),
      }));
    case "set":
      return (
        collection.items.find((item) => item.kind === "unknown") ??
        collection.items.map((item) => ({ key: withMarks(item, marks), value: withMarks(item, marks) }))
      );
    case "list":
    case "tuple":
      return collection.items.map((item, index) => ({ key: numberValue(index), value: withMarks(item, marks) }));
    default:
      return undefined;
  }
}

/** The scope of one instance of a block, with `each` or the iterator of a dynamic block. */
export class IterationScope implements Scope {
  readonly host: Host;
  readonly ownFunction: Scope["ownFunction"];

  constructor(
    private readonly parent: Scope,
    private readonly name: string,
    private readonly key: Value,
    private readonly value: Value,
  ) {
    this.host = parent.host;
    this.ownFunction = parent.ownFunction;
  }

  resolve(reference: Reference): Resolved {
    if (reference.root !== this.name) return this.parent.resolve(reference);
    // Nearly every reference names one of the two attributes, so the object is made only for the others.
    const step = reference.steps[0];
    if (step?.kind === "attribute" && step.name === "key") return { value: this.key, used: 1 };
    if (step?.kind === "attribute" && step.name === "value") return { value: this.value, used: 1 };
    return { value: objectValue(new Map<string, Value>().set("key", this.key).set("value", this.value)), used: 0 };
  }
}
