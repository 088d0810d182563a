import { appendItems, removeItems, replaceValue } from "../edit/edit-expression.js";
import { code, type HclValue } from "../edit/write-hcl.js";
import { sourceText } from "../source/span.js";
import { commentsIn } from "../syntax/ranges.js";
import type { Expression, Tuple } from "../syntax/tree.js";
import { toJson } from "../value/json.js";
import { edit, stuck, type Candidate, type Context } from "./candidate.js";
import { follow, isReplaceable, valueIn } from "./follow-expression.js";

const keyOf = (json: unknown): string => (typeof json === "string" ? json : JSON.stringify(json));

const hasComment = ({ file, start, end }: Tuple): boolean =>
  commentsIn(file).some((comment) => comment.start > start && comment.end < end);

/** Makes a list that is written out hold the object's items. An item that is right keeps its expression. */
export function rewriteList(list: Tuple, context: Context, wanted: readonly unknown[]): Candidate[] {
  const written = new Map<string, Expression>();
  for (const item of list.items) {
    const value = valueIn(context, item);
    written.set(keyOf(value && toJson(value)), item);
  }
  const kept = new Set(wanted.map((item) => written.get(keyOf(item))));
  const dropped = list.items.filter((item) => !kept.has(item));
  const added = wanted.filter((item) => !written.has(keyOf(item))) as HclValue[];

  const [onlyDropped] = dropped;
  if (onlyDropped && dropped.length === 1 && added.length === 1) {
    const isInPlace = wanted.indexOf(added[0]) === list.items.indexOf(onlyDropped);
    if (isInPlace) return follow(onlyDropped, context, { path: [], action: "set", value: added[0] });
  }
  if (added.length > 0 && !dropped.every((item) => isReplaceable(item, context)))
    return stuck(list, "an item of the list comes from another object");

  // The provider may keep the items as a set, but we cannot tell, so they get the object's order where that loses nothing.
  const remaining = list.items.filter((item) => kept.has(item));
  const isInOrder = remaining.every((item, index) => item === written.get(keyOf(wanted[index])));
  const keepsLast = !dropped.some((item) => item === list.items.at(-1));
  if ((isInOrder || hasComment(list)) && (keepsLast || added.length === 0))
    return edit(list, [...removeItems(list, dropped), ...appendItems(list, added)]);
  if (hasComment(list)) return stuck(list, "to rewrite the list would lose its comments");
  const items = wanted.map((item) => {
    const expression = written.get(keyOf(item));
    return expression ? code(sourceText(expression)) : (item as HclValue);
  });
  return edit(list, replaceValue(list, items));
}
