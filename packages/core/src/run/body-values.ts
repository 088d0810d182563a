import { argument, literalText, nested } from "../config/body.js";
import { bind, type Scope } from "../evaluate/scope.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Block, Body, Expression } from "../syntax/tree.js";
import { sortedKeys } from "../value/inspect.js";
import {
  numberValue,
  objectValue,
  stringValue,
  tupleValue,
  withMarks,
  type UnknownValue,
  type Value,
} from "../value/value.js";
import { failed } from "./causes.js";

/** Evaluates an expression. One that fails is recorded, and gives an unknown value. */
export type Attempt = (expression: Expression, scope: Scope) => Value;

/** The object that `each`, or the iterator of a dynamic block, stands for. */
export const iteration = (key: Value, value: Value): Value =>
  objectValue(new Map<string, Value>().set("key", key).set("value", value));

/** The keys and values that a loop over a collection sees. Undefined where it is no collection. */
export function iterate(given: Value): (readonly [key: Value, value: Value])[] | UnknownValue | undefined {
  const collection = given.kind === "lazy" ? given.whole() : given;
  const marked = (value: Value): Value => withMarks(value, given.marks);
  switch (collection.kind) {
    case "unknown":
      return collection;
    case "object":
    case "map":
      return sortedKeys(collection).map((key) => [
        marked(stringValue(key)),
        marked(collection.entries.get(key) ?? given),
      ]);
    case "set":
      return (
        collection.items.find((item) => item.kind === "unknown") ??
        collection.items.map((item) => [marked(item), marked(item)])
      );
    case "list":
    case "tuple":
      return collection.items.map((item, index) => [numberValue(index), marked(item)]);
    default:
      return undefined;
  }
}

/** By type of block, the arguments that name things and are never evaluated. */
const ADDRESS_ARGUMENTS = new Map<unknown, readonly string[]>([
  ["resource", ["depends_on", "provider"]],
  ["data", ["depends_on", "provider"]],
  ["lifecycle", ["ignore_changes", "replace_triggered_by"]],
]);

/** Such an argument as the text of its addresses. */
function addressesIn(expression: Expression): Value {
  if (expression.kind === "tuple") return tupleValue(expression.items.map(addressesIn));
  return stringValue(literalText(expression) ?? expression.file.text.slice(expression.start, expression.end));
}

const typeOf = (block: Block): string => (block.type === "dynamic" ? (block.labels[0] ?? "") : block.type);

/** The arguments and nested blocks of a body in one scope, each evaluated on first use. */
export class BodyValues {
  private values: Map<string, Value> | undefined;

  constructor(
    readonly body: Body,
    readonly scope: Scope,
    private readonly attempt: Attempt,
  ) {}

  /** The names of its arguments and of its types of nested block. */
  names(): string[] {
    const names = this.body.attributes.map(({ name }) => name);
    return this.body.blocks.length === 0 ? names : [...new Set([...names, ...this.body.blocks.map(typeOf)])];
  }

  /** An argument's value, or nested blocks as a tuple of objects. Undefined where neither is written. */
  value(name: string): Value | undefined {
    let value = this.values?.get(name);
    if (value) return value;
    const expression = argument(this.body, name);
    if (expression) value = this.holdsAddresses(name) ? addressesIn(expression) : this.attempt(expression, this.scope);
    else if (this.body.blocks.some((block) => typeOf(block) === name)) {
      const blocks = this.blocks(name);
      value = Array.isArray(blocks) ? tupleValue(blocks.map((block) => block.whole())) : blocks;
    }
    if (value) (this.values ??= new Map()).set(name, value);
    return value;
  }

  /** The nested blocks of one type, with dynamic ones expanded. */
  blocks(type: string): BodyValues[] | UnknownValue {
    const found: BodyValues[] = [];
    for (const block of this.body.blocks) {
      if (typeOf(block) !== type) continue;
      const expanded =
        block.type === "dynamic" ? this.expand(block) : [new BodyValues(block, this.scope, this.attempt)];
      if (!Array.isArray(expanded)) return expanded;
      for (const each of expanded) found.push(each);
    }
    return found;
  }

  /** Where an argument, or the first block of a type, is written. */
  place(name: string): Expression | Block | undefined {
    return argument(this.body, name) ?? this.body.blocks.find((block) => typeOf(block) === name);
  }

  private holdsAddresses(name: string): boolean {
    return "type" in this.body && Boolean(ADDRESS_ARGUMENTS.get(this.body.type)?.includes(name));
  }

  private whole(): Value {
    return objectValue(new Map(this.names().map((name) => [name, this.value(name) ?? tupleValue([])])));
  }

  private expand(block: Block): BodyValues[] | UnknownValue {
    const forEach = argument(block, "for_each");
    const content = nested(block, "content");
    const iterator = argument(block, "iterator");
    const pairs = forEach && iterate(this.attempt(forEach, this.scope));
    if (!pairs || !content) return failed(`the dynamic block ${typeOf(block)} has nothing to loop over`);
    if (!Array.isArray(pairs)) return pairs;
    const named = iterator && unquote(iterator);
    const name = named?.kind === "reference" ? named.root : typeOf(block);
    return pairs.map(
      ([key, value]) => new BodyValues(content, bind(this.scope, name, iteration(key, value)), this.attempt),
    );
  }
}
