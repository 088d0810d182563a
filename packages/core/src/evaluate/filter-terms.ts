// Takes the filter of a `for` apart into what depends on the element alone and what is the same for all elements.
import { referencesIn } from "../syntax/references.js";
import type { Expression, Loop, Operation } from "../syntax/tree.js";

/** A comparison of something in the element with a value that is the same for all elements. */
export interface Comparison {
  /**
   * `user.team == each.key`, `user.name != each.key`, `contains(user.teams, each.key)`,
   * `contains(each.value.members, user.name)`, or `startswith(user.name, each.key)`.
   */
  readonly kind: "==" | "!=" | "contains" | "isAmong" | "startswith";
  readonly ofElement: Expression;
  readonly wanted: Expression;
}

/** One of the conditions that a filter joins. The plain ones are such as `user.enabled` and `var.enabled`. */
export type Term = Comparison | { readonly kind: "ofElement" | "forAll"; readonly condition: Expression };

/** A filter, or a part of one. */
export type Filter = Term | { readonly kind: "&&" | "||"; readonly parts: readonly Filter[] };

/** A condition of a loop in its parts. Undefined where one of them mixes the element with the rest in another way. */
export function filterOf(condition: Expression, loop: Loop): Filter | undefined {
  const isOfLoop = ({ root }: { root: string }): boolean => root === loop.keyName || root === loop.valueName;
  const isOfElement = (part: Expression): boolean => referencesIn(part).every(isOfLoop);
  const isForAll = (part: Expression): boolean => !referencesIn(part).some(isOfLoop);
  if (isOfElement(condition)) return { kind: "ofElement", condition };
  if (isForAll(condition)) return { kind: "forAll", condition };
  if (condition.kind === "wrapped") return filterOf(condition.inner, loop);

  // The last operator of a chain binds the least.
  const last = condition.kind === "operation" ? condition.rest.at(-1)?.operator : undefined;
  if (condition.kind === "operation" && (last === "&&" || last === "||")) {
    const parts = operandsOf(condition, last).map((operand) => filterOf(operand, loop));
    return parts.every((part) => part !== undefined) ? { kind: last, parts } : undefined;
  }
  return readingsOf(condition).find(({ ofElement, wanted }) => isOfElement(ofElement) && isForAll(wanted));
}

/** The terms of a filter, at any depth. */
export const termsOf = (filter: Filter): Term[] => ("parts" in filter ? filter.parts.flatMap(termsOf) : [filter]);

/** A chain is flat, so all that stands before the first such operator is one operand, as in `a == b && c`. */
function operandsOf(chain: Operation, joiner: "&&" | "||"): Expression[] {
  const split = chain.rest.findIndex(({ operator }) => operator === joiner);
  const first = split === 0 ? chain.first : { ...chain, rest: chain.rest.slice(0, split) };
  return [first, ...chain.rest.slice(split).map(({ operand }) => operand)];
}

/** What a condition would be with the element on either of its sides. */
function readingsOf(condition: Expression): Comparison[] {
  if (condition.kind === "call") {
    const [first, second, third] = condition.args;
    if (!first || !second || third || condition.expands) return [];
    if (condition.name === "startswith") return [{ kind: "startswith", ofElement: first, wanted: second }];
    if (condition.name !== "contains") return [];
    return [
      { kind: "contains", ofElement: first, wanted: second },
      { kind: "isAmong", ofElement: second, wanted: first },
    ];
  }
  if (condition.kind !== "operation") return [];
  const [second, third] = condition.rest;
  if (third || (second?.operator !== "==" && second?.operator !== "!=")) return [];
  return [
    { kind: second.operator, ofElement: condition.first, wanted: second.operand },
    { kind: second.operator, ofElement: second.operand, wanted: condition.first },
  ];
}
