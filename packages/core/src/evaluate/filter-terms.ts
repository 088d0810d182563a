// Takes the filter of a `for` apart into what depends on the element alone and what is the same for all elements.
import { referencesIn } from "../syntax/references.js";
import type { Expression, Loop } from "../syntax/tree.js";

/** One of the conditions that a filter joins with `&&`. */
export type Term =
  /** `user.enabled`, or `var.enabled`. */
  | { readonly kind: "ofElement" | "forAll"; readonly condition: Expression }
  /** `user.team == each.key`, `user.name != each.key`, or `contains(user.teams, each.key)`. */
  | { readonly kind: "==" | "!=" | "contains"; readonly ofElement: Expression; readonly wanted: Expression };

/** The terms of a loop's filter. Undefined where one of them mixes the element with the rest in another way. */
export function termsOf(loop: Loop): Term[] | undefined {
  const terms = loop.filter ? conditionsIn(loop.filter).map((condition) => termOf(condition, loop)) : [];
  return terms.every((term) => term !== undefined) ? terms : undefined;
}

function conditionsIn(filter: Expression): Expression[] {
  if (filter.kind === "wrapped") return conditionsIn(filter.inner);
  if (filter.kind !== "operation") return [filter];
  // A chain is flat, so all that stands before the first && is one condition, as in `a == b && c`.
  const split = filter.rest.findIndex(({ operator }) => operator === "&&");
  const joined = filter.rest.slice(split);
  if (split < 0 || joined.some(({ operator }) => operator !== "&&")) return [filter];
  const first = split === 0 ? filter.first : { ...filter, rest: filter.rest.slice(0, split) };
  return [first, ...joined.map(({ operand }) => operand)].flatMap(conditionsIn);
}

function termOf(condition: Expression, { keyName, valueName }: Loop): Term | undefined {
  const isOfLoop = ({ root }: { root: string }): boolean => root === keyName || root === valueName;
  const isOfElement = (part: Expression): boolean => referencesIn(part).every(isOfLoop);
  const isForAll = (part: Expression): boolean => !referencesIn(part).some(isOfLoop);
  if (isOfElement(condition)) return { kind: "ofElement", condition };
  if (isForAll(condition)) return { kind: "forAll", condition };

  if (condition.kind === "call" && condition.name === "contains" && !condition.expands) {
    const [ofElement, wanted, third] = condition.args;
    const fits = ofElement && wanted && !third && isOfElement(ofElement) && isForAll(wanted);
    return fits ? { kind: "contains", ofElement, wanted } : undefined;
  }
  if (condition.kind !== "operation") return undefined;
  const [second, third] = condition.rest;
  if (third || (second?.operator !== "==" && second?.operator !== "!=")) return undefined;
  const [ofElement, wanted] = isOfElement(condition.first)
    ? [condition.first, second.operand]
    : [second.operand, condition.first];
  return isOfElement(ofElement) && isForAll(wanted) ? { kind: second.operator, ofElement, wanted } : undefined;
}
