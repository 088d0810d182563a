import type { Span } from "../source/span.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Expression } from "../syntax/tree.js";

/** `aws`, `aws.west`, or OpenTofu's `aws.by_region[each.key]`. */
export interface ProviderReference {
  readonly name: string;
  readonly alias: string | undefined;
  readonly key?: Expression | undefined;
  readonly at: Span;
}

/** Reads a reference to a provider configuration, bare or quoted. */
export function decodeProviderReference(expression: Expression | undefined): ProviderReference | undefined {
  const reference = expression && unquote(expression);
  if (reference?.kind !== "reference") return undefined;
  const [alias, index] = reference.steps;
  return {
    name: reference.root,
    alias: alias?.kind === "attribute" ? alias.name : undefined,
    key: index?.kind === "index" ? index.key : undefined,
    at: expression ?? reference,
  };
}

export const formatProviderReference = ({ name, alias }: Pick<ProviderReference, "name" | "alias">): string =>
  alias === undefined ? name : `${name}.${alias}`;

/** A provider configuration as one module names it. */
export type ProviderName = Pick<ProviderReference, "name" | "alias">;
