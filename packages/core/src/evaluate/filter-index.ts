// `[for name, user in var.users : name if user.team == each.key]` would pass over all users for each team. An index of
// the users by `user.team` leads straight to those that the filter may let through. An error, an unknown or a mark in
// any term would show in the loop's result, even for an element that is left out, so those take the long way.
import { remember } from "../source/once.js";
import type { Expression, Loop } from "../syntax/tree.js";
import { identityOf } from "../value/identity.js";
import { asText } from "../value/inspect.js";
import { isSequence, type MappingValue, type SequenceValue, type Value } from "../value/value.js";
import { COST, countOf, spend } from "./budget.js";
import { attempt } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { termsOf, type Term } from "./filter-terms.js";
import { passScope, passesOver, type Pass } from "./loop.js";
import type { Host, Scope } from "./scope.js";

const WORTH_AN_INDEX = 32;

/** The passes of a loop, by the text of what a term compares. */
type Groups = ReadonlyMap<string, readonly Pass[]>;

interface Index {
  readonly host: Host;
  readonly collection: string;
  /** For each term. Absent until the loop meets the collection again, and null where some element is not plain. */
  groups?: readonly Groups[] | null;
}

const termsByLoop = new WeakMap<Loop, readonly Term[] | null>();
const indexes = new WeakMap<Loop, Index>();

const narrows = ({ kind }: Term): boolean => kind === "==" || kind === "contains";

/** The passes whose filter may be true, where it is certain that the filter of every other is plainly false. */
export function matchingPasses(
  node: Loop,
  collection: SequenceValue | MappingValue,
  scope: Scope,
): readonly Pass[] | undefined {
  if (countOf(collection) < WORTH_AN_INDEX || scope.ownFunction) return undefined;
  const terms = remember(termsByLoop, node, () => termsOf(node) ?? null);
  if (!terms?.some(narrows)) return undefined;
  const index = indexes.get(node);
  const identity = identityOf(collection);
  if (index?.host !== scope.host || index.collection !== identity) {
    indexes.set(node, { host: scope.host, collection: identity });
    return undefined;
  }
  if (index.groups === undefined) {
    const passes = passesOver(collection);
    const groups = terms.map((term) => groupPasses(node, term, passes, scope));
    index.groups = groups.every((each) => each !== undefined) ? groups : null;
  }
  return index.groups ? fewestPasses(terms, index.groups, scope) : undefined;
}

/** The passes of the term that leaves the fewest. */
function fewestPasses(terms: readonly Term[], groups: readonly Groups[], scope: Scope): readonly Pass[] | undefined {
  let fewest: readonly Pass[] | undefined;
  for (const [position, term] of terms.entries()) {
    if (term.kind === "forAll" && plainValue(term.condition, scope)?.kind !== "bool") return undefined;
    if (!("wanted" in term)) continue;
    const wanted = plainValue(term.wanted, scope);
    const text = wanted && asText(wanted);
    if (text === undefined) return undefined;
    const passes = groups[position]?.get(text) ?? [];
    if (narrows(term) && (!fewest || passes.length < fewest.length)) fewest = passes;
  }
  return fewest;
}

function groupPasses(node: Loop, term: Term, passes: readonly Pass[], scope: Scope): Groups | undefined {
  const groups = new Map<string, Pass[]>();
  if (term.kind === "forAll") return groups;
  spend(scope.host, passes.length * COST.element, node);
  for (const pass of passes) {
    const texts = textsOf(term, passScope(scope, node, pass.key, pass.value));
    if (!texts) return undefined;
    for (const text of new Set(texts)) remember(groups, text, () => []).push(pass);
  }
  return groups;
}

/** The texts under which one element is found. 1 and "1" share one, and the filter itself then tells them apart. */
function textsOf(term: Term, scope: Scope): string[] | undefined {
  if ("condition" in term) return plainValue(term.condition, scope)?.kind === "bool" ? [] : undefined;
  const value = plainValue(term.ofElement, scope);
  if (!value) return undefined;
  if (term.kind !== "contains") return value.kind === "null" && !value.untyped ? [] : plainTexts([value]);
  if (!isSequence(value)) return undefined;
  spend(scope.host, value.items.length * COST.element, term.ofElement);
  return plainTexts(value.items);
}

function plainTexts(values: readonly Value[]): string[] | undefined {
  const texts = values.map((value) => (value.marks === 0 ? asText(value) : undefined));
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

function plainValue(expression: Expression, scope: Scope): Value | undefined {
  const value = attempt(expression, scope);
  return value instanceof ExpressionError || value.marks !== 0 ? undefined : value;
}
