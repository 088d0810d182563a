// `[for name, user in var.users : name if user.team == each.key]` would pass over all users for each team. An index of
// the users by `user.team` leads straight to those that the filter lets through.
import { remember } from "../source/once.js";
import { referencesIn } from "../syntax/references.js";
import type { Expression, Loop } from "../syntax/tree.js";
import { identityOf } from "../value/identity.js";
import type { MappingValue, SequenceValue } from "../value/value.js";
import { COST, countOf, spend } from "./budget.js";
import { attempt } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { passScope, passesOver, type Pass } from "./loop.js";
import type { Host, Scope } from "./scope.js";

const WORTH_AN_INDEX = 32;

/** A filter that compares something of the element alone with something that is the same for all elements. */
interface Comparison {
  readonly ofElement: Expression;
  readonly wanted: Expression;
}

interface Index {
  readonly host: Host;
  readonly collection: string;
  /** Absent until the loop meets the collection again, and null where some element gives no plain string. */
  passes?: ReadonlyMap<string, readonly Pass[]> | null;
}

const comparisons = new WeakMap<Loop, Comparison | null>();
const indexes = new WeakMap<Loop, Index>();

/** The passes whose filter is true, where it is certain that the filter of every other is plainly false. */
export function matchingPasses(
  node: Loop,
  collection: SequenceValue | MappingValue,
  scope: Scope,
): readonly Pass[] | undefined {
  if (countOf(collection) < WORTH_AN_INDEX || scope.ownFunction) return undefined;
  const comparison = remember(comparisons, node, () => comparisonOf(node));
  if (!comparison) return undefined;
  const index = indexes.get(node);
  const identity = identityOf(collection);
  if (index?.host !== scope.host || index.collection !== identity) {
    indexes.set(node, { host: scope.host, collection: identity });
    return undefined;
  }
  if (index.passes === undefined) index.passes = groupPasses(node, comparison, passesOver(collection), scope);
  if (!index.passes) return undefined;
  const wanted = plainText(comparison.wanted, scope);
  return wanted === undefined ? undefined : (index.passes.get(wanted) ?? []);
}

function comparisonOf({ filter, keyName, valueName }: Loop): Comparison | null {
  if (filter?.kind !== "operation") return null;
  const [second, third] = filter.rest;
  if (second?.operator !== "==" || third) return null;
  const isOfLoop = ({ root }: { root: string }): boolean => root === keyName || root === valueName;
  const candidates = [
    { ofElement: filter.first, wanted: second.operand },
    { ofElement: second.operand, wanted: filter.first },
  ];
  const fits = ({ ofElement, wanted }: Comparison): boolean =>
    referencesIn(ofElement).every(isOfLoop) && !referencesIn(wanted).some(isOfLoop);
  return candidates.find(fits) ?? null;
}

function groupPasses(node: Loop, { ofElement }: Comparison, passes: readonly Pass[], scope: Scope): Index["passes"] {
  spend(scope.host, passes.length * COST.element, node);
  const groups = new Map<string, Pass[]>();
  for (const pass of passes) {
    const text = plainText(ofElement, passScope(scope, node, pass.key, pass.value));
    if (text === undefined) return null;
    remember(groups, text, () => []).push(pass);
  }
  return groups;
}

/** An error, an unknown or a mark would show in the loop's result, so those take the long way. */
function plainText(expression: Expression, scope: Scope): string | undefined {
  const value = attempt(expression, scope);
  return !(value instanceof ExpressionError) && value.kind === "string" && value.marks === 0 ? value.value : undefined;
}
