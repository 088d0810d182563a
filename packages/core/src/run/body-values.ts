import { argument, literalText, nested } from "../config/body.js";
import type { Scope } from "../evaluate/scope.js";
import { remember } from "../source/once.js";
import { positionOf } from "../syntax/body-builder.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Block, Body, Expression } from "../syntax/tree.js";
import { objectValue, stringValue, tupleValue, type UnknownValue, type Value } from "../value/value.js";
import { failed } from "./causes.js";
import { iterate, IterationScope } from "./iteration.js";

/** Evaluates an expression. One that fails is recorded, and gives an unknown value. */
export type Attempt = (expression: Expression, scope: Scope) => Value;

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
  /** By the position of the argument. Each instance has a body, and a map would take five times the memory. */
  private values: (Value | undefined)[] | undefined;
  private blockValues: Map<string, Value> | undefined;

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
    const { attributes, blocks } = this.body;
    const position = positionOf(this.body, name);
    const expression = position < 0 ? undefined : attributes[position]?.expression;
    if (!expression) return blocks.length === 0 ? undefined : this.valueOfBlocks(name);
    this.values ??= new Array<Value | undefined>(attributes.length);
    return (this.values[position] ??= this.holdsAddresses(name)
      ? addressesIn(expression)
      : this.attempt(expression, this.scope));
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
    const { body } = this;
    return argument(body, name) ?? body.blocks.find((block) => typeOf(block) === name);
  }

  private valueOfBlocks(type: string): Value | undefined {
    if (!this.body.blocks.some((block) => typeOf(block) === type)) return undefined;
    return remember((this.blockValues ??= new Map<string, Value>()), type, () => {
      const blocks = this.blocks(type);
      return Array.isArray(blocks) ? tupleValue(blocks.map((block) => block.whole())) : blocks;
    });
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
    const passes = forEach && iterate(this.attempt(forEach, this.scope));
    if (!passes || !content) return failed(`the dynamic block ${typeOf(block)} has nothing to loop over`);
    if (!Array.isArray(passes)) return passes;
    const named = iterator && unquote(iterator);
    const name = named?.kind === "reference" ? named.root : typeOf(block);
    return passes.map(
      ({ key, value }) => new BodyValues(content, new IterationScope(this.scope, name, key, value), this.attempt),
    );
  }
}
