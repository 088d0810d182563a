import type { Block, Body, Expression } from "../syntax/tree.js";

/** The expression of a body's argument. */
export function argument(body: Body | undefined, name: string): Expression | undefined {
  // The hottest loop of a check. An iterator would be allocated until the code is optimised.
  for (let at = 0, attribute; (attribute = body?.attributes[at]); at++)
    if (attribute.name === name) return attribute.expression;
  return undefined;
}

/** A body's first block of a type. */
export const nested = (body: Body | undefined, type: string): Block | undefined =>
  body?.blocks.find((block) => block.type === type);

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
