// `[for name, user in var.users : name if user.team == each.key]` would pass over all users for each team. An index of
// the users by `user.team` leads straight to those that the filter may let through. An error, an unknown or a mark in
// any term would show in the loop's result, even for an element that is left out, so no such element is passed over.
import { flatten } from "../source/flatten.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import type { Expression, Loop } from "../syntax/tree.js";
import { identityOf } from "../value/identity.js";
import { asText } from "../value/inspect.js";
import { isSequence, type MappingValue, type SequenceValue, type Value } from "../value/value.js";
import { COST, countOf, spend } from "./budget.js";
import { dialectOf } from "./dialect.js";
import { attempt } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { filterOf, termsOf, type Comparison, type Filter, type Term } from "./filter-terms.js";
import { passScope, passesOver, type Pass } from "./loop.js";
import type { Host, Scope } from "./scope.js";

const WORTH_AN_INDEX = 32;

/** Some passes of a loop, by their positions in rising order. */
type Positions = readonly number[];

/** The passes for which a filter may be true. */
type Candidates = Positions | "all";

/** Where a term finds the passes of a loop. */
interface Groups {
  /** By the text of what the term compares. */
  readonly byText: ReadonlyMap<string, Positions>;
  /** For each length of prefix that was asked for, those texts by their prefix. */
  readonly byPrefix: Map<number, ReadonlyMap<string, readonly string[]>>;
}

interface Index {
  readonly passes: readonly Pass[];
  readonly groups: ReadonlyMap<Term, Groups>;
  /** The passes for which some term is not plain. */
  readonly irregular: Positions;
}

/** What a loop last went over. */
interface Seen {
  readonly host: Host;
  readonly collection: string;
  /** Absent until the loop meets the collection again. */
  index?: Index;
}

const filters = new WeakMap<Loop, Filter | undefined>();
const lastSeen = new WeakMap<Loop, Seen>();

/** A filter without a comparison is the same for each instance, and one with only `!=` picks nothing out. */
function filterToIndex(node: Loop): Filter | undefined {
  const filter = node.filter && filterOf(node.filter, node);
  const terms = filter ? termsOf(filter) : [];
  const picks = terms.some(({ kind }) => kind !== "!=" && kind !== "forAll");
  return picks && terms.some((term) => "wanted" in term) ? filter : undefined;
}

/** The passes whose filter may be true, where it is certain that the filter of every other is plainly false. */
export function matchingPasses(
  node: Loop,
  collection: SequenceValue | MappingValue,
  scope: Scope,
): readonly Pass[] | undefined {
  if (countOf(collection) < WORTH_AN_INDEX || scope.ownFunction) return undefined;
  const filter = remember(filters, node, () => filterToIndex(node));
  if (!filter) return undefined;
  const seen = lastSeen.get(node);
  const identity = identityOf(collection);
  if (seen?.host !== scope.host || seen.collection !== identity) {
    lastSeen.set(node, { host: scope.host, collection: identity });
    return undefined;
  }
  const index = (seen.index ??= indexOf(node, filter, passesOver(collection), scope));
  const candidates = candidatesOf(filter, index, scope) ?? "all";
  if (candidates === "all") return index.passes;
  return union([candidates, index.irregular]).flatMap((position) => index.passes[position] ?? []);
}

function indexOf(node: Loop, filter: Filter, passes: readonly Pass[], scope: Scope): Index {
  const terms = termsOf(filter).filter(({ kind }) => kind !== "forAll");
  spend(scope.host, terms.length * passes.length * COST.element, node);
  const byTerm = new Map(terms.map((term) => [term, new Map<string, number[]>()]));
  const irregular: number[] = [];
  for (const [position, { key, value }] of passes.entries()) {
    const inPass = passScope(scope, node, key, value);
    for (const [term, byText] of byTerm) {
      const texts = textsOf(term, filter, inPass);
      if (!texts && irregular.at(-1) !== position) irregular.push(position);
      for (const text of new Set(texts)) remember(byText, text, () => []).push(position);
    }
  }
  const groups = new Map([...byTerm].map(([term, byText]): [Term, Groups] => [term, { byText, byPrefix: new Map() }]));
  return { passes, groups, irregular };
}

/** The texts under which one element is found. 1 and "1" share one, and the filter itself then tells them apart. */
function textsOf(term: Term, whole: Filter, scope: Scope): string[] | undefined {
  const value = plainValue("condition" in term ? term.condition : term.ofElement, scope);
  if (!value) return undefined;
  if ("condition" in term) return value.kind === "bool" ? plainTexts([value]) : undefined;
  if (isPlainNull(value)) return takesNull(term.kind) || isGuarded(whole, scope) ? [] : undefined;
  return term.kind === "contains" ? textsOfItems(value, term.ofElement, scope) : plainTexts([value]);
}

const isPlainNull = (value: Value): boolean => value.kind === "null" && !value.untyped;

/** The functions fail on a null, and the operators do not. */
const takesNull = (kind: Comparison["kind"]): boolean => kind === "==" || kind === "!=";

/** Whether a condition such as `user.teams != null &&` leaves an element out, so that the engine drops such a failure. */
function isGuarded(filter: Filter, scope: Scope): boolean {
  if (filter.kind !== "&&" || !dialectOf(scope.host).shortCircuits) return false;
  return filter.parts.some((part) => {
    const value = part.kind === "ofElement" ? plainValue(part.condition, scope) : undefined;
    return value?.kind === "bool" && !value.value;
  });
}

/** Undefined where a part of the filter is not plain this time. */
function candidatesOf(filter: Filter, index: Index, scope: Scope): Candidates | undefined {
  if ("parts" in filter) {
    const each = filter.parts.map((part) => candidatesOf(part, index, scope));
    if (!each.every((candidates) => candidates !== undefined)) return undefined;
    const narrowed = each.filter((candidates) => candidates !== "all");
    if (filter.kind === "&&") return narrowed.sort((one, other) => one.length - other.length)[0] ?? "all";
    return narrowed.length < each.length ? "all" : union(narrowed);
  }
  if (filter.kind === "forAll") {
    const value = plainValue(filter.condition, scope);
    if (value?.kind !== "bool") return undefined;
    return value.value ? "all" : [];
  }
  const groups = index.groups.get(filter);
  if (!groups) return undefined;
  const texts = "wanted" in filter ? wantedTexts(filter, groups, scope) : ["true"];
  if (texts === undefined || texts === "all") return texts;
  return filter.kind === "!=" ? "all" : union(texts.map((text) => groups.byText.get(text) ?? []));
}

/** The texts of the elements that a comparison looks for. */
function wantedTexts(
  { kind, wanted }: Comparison,
  groups: Groups,
  scope: Scope,
): readonly string[] | "all" | undefined {
  const value = plainValue(wanted, scope);
  if (!value) return undefined;
  // A list of more texts than the elements have would cost more than the index spares.
  if (kind === "isAmong") return countOf(value) > groups.byText.size ? undefined : textsOfItems(value, wanted, scope);
  if (isPlainNull(value) && takesNull(kind)) return "all";
  const text = asText(value);
  if (text === undefined) return undefined;
  if (kind !== "startswith") return [text];
  const byPrefix = remember(groups.byPrefix, text.length, () => {
    spend(scope.host, groups.byText.size * COST.element, wanted);
    return groupBy(groups.byText.keys(), (each) => each.slice(0, text.length));
  });
  return byPrefix.get(text) ?? [];
}

function union(lists: readonly Positions[]): Positions {
  const [first = [], second] = lists.filter((list) => list.length > 0);
  return second ? [...new Set(flatten(lists))].sort((one, other) => one - other) : first;
}

function textsOfItems(value: Value, at: Expression, scope: Scope): string[] | undefined {
  if (!isSequence(value)) return undefined;
  spend(scope.host, value.items.length * COST.element, at);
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
