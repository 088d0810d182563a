import { positionOf } from "../syntax/body-builder.js";
import type { Block, Body, Expression } from "../syntax/tree.js";

/** The expression of a body's argument. */
export function argument(body: Body | undefined, name: string): Expression | undefined {
  const position = body ? positionOf(body, name) : -1;
  return position < 0 ? undefined : body?.attributes[position]?.expression;
}

/** A body's first block of a type. */
export const nested = (body: Body | undefined, type: string): Block | undefined =>
  body?.blocks.length ? body.blocks.find((block) => block.type === type) : undefined;

/** The text of a literal string. */
export const literalText = (expression: Expression | undefined): string | undefined =>
  expression?.kind === "literal" && typeof expression.value === "string" ? expression.value : undefined;

/** The value of a literal bool, which may be quoted. */
export function literalBool(expression: Expression | undefined): boolean | undefined {
  const value = expression?.kind === "literal" ? String(expression.value) : undefined;
  return value === "true" || value === "false" ? value === "true" : undefined;
}

/** The items of a list that is written out. */
export const listItems = (expression: Expression | undefined): readonly Expression[] =>
  expression?.kind === "tuple" ? expression.items : [];

/** The value of one key of an object that is written out. */
export const objectMember = (expression: Expression | undefined, name: string): Expression | undefined =>
  expression?.kind === "object" ? expression.entries.find(({ key }) => literalText(key) === name)?.value : undefined;
