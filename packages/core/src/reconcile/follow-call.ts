import type { Call, Expression } from "../syntax/tree.js";
import { asInteger, asText } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { isMapping, isSequence, type Value } from "../value/value.js";
import { below, further, withoutOverrides, type Candidate, type Context } from "./candidate.js";
import { follow, valueIn } from "./follow-expression.js";
import { followJsonFile } from "./json-text.js";
import { isSame, pairUp } from "./live-values.js";
import { INTO_JSON, type Wish } from "./wishes.js";

/** The same wish, about a value before it was converted: a set has its elements in another order than its list. */
export function beforeConversion(wish: Wish, converted: Value | undefined, given: Value | undefined): Wish {
  const [index, ...rest] = wish.path;
  if (typeof index !== "number" || !converted || !given || !isSequence(converted) || !isSequence(given)) return wish;
  const element = converted.items[index];
  if (converted.kind !== "set" || !element) return wish;
  const [partner = index] = pairUp([toJson(element)], given.items.map(toJson));
  return { ...wish, path: [partner, ...rest] };
}

function followMerge(args: readonly Expression[], context: Context, wish: Wish): Candidate[] {
  const [key] = wish.path;
  if (typeof key !== "string") return [];
  const lastFirst = [...args].reverse();
  const holder = lastFirst.find((each) => {
    const value = valueIn(context, each);
    return value !== undefined && isMapping(value) && value.entries.has(key);
  });
  // A new key goes where the fewest other instances see it, which is most often the last argument.
  return withoutOverrides((holder ? [holder] : lastFirst).flatMap((each) => follow(each, context, wish)));
}

function followConcat(args: readonly Expression[], context: Context, wish: Wish): Candidate[] {
  const lists = args.map((each) => {
    const value = valueIn(context, each);
    return value && isSequence(value) ? value.items.map(toJson) : [];
  });
  const [index, ...rest] = wish.path;
  const wanted = wish.value;
  const candidates = args.map((each, position) => {
    const before = lists.slice(0, position).flat();
    if (typeof index === "number") {
      const isHere = index >= before.length && index < before.length + (lists[position]?.length ?? 0);
      return isHere ? follow(each, context, { ...wish, path: [index - before.length, ...rest] }) : [];
    }
    if (wish.action === "append") return follow(each, context, wish);
    if (!Array.isArray(wanted)) return [];
    // One argument takes all that the others do not give.
    const others = [...before, ...lists.slice(position + 1).flat()];
    const own = wanted.filter((item) => !others.some((other) => isSame(other, item)));
    return own.length + others.length === wanted.length ? follow(each, context, { ...wish, value: own }) : [];
  });
  return withoutOverrides(candidates.reverse().flat());
}

/** Follows a wish into the arguments of a function that hands values on as they are. */
export function followCall(call: Call, context: Context, wish: Wish): Candidate[] {
  const [first, second, third] = call.args;
  if (!first || call.expands) return [];
  const secondValue = second && valueIn(context, second);
  switch (call.name) {
    case "jsonencode":
      return wish.path[0] === INTO_JSON ? follow(first, context, further(wish)) : [];
    case "file":
    case "templatefile":
      return wish.path[0] === INTO_JSON ? followJsonFile(call, context, further(wish)) : [];
    case "toset":
      return follow(first, context, beforeConversion(wish, valueIn(context, call), valueIn(context, first)));
    case "tolist":
    case "tomap":
    case "tostring":
    case "tonumber":
    case "tobool":
    case "distinct":
    case "compact":
    case "sort":
    case "trimspace":
    case "chomp":
    case "lower":
    case "upper":
      return follow(first, context, wish);
    case "merge":
      return followMerge(call.args, context, wish);
    case "concat":
      return followConcat(call.args, context, wish);
    case "try":
    case "coalesce":
      return call.args.flatMap((each) => withoutOverrides(follow(each, context, wish)));
    case "lookup": {
      const key = secondValue && asText(secondValue);
      const inMap = key === undefined ? [] : follow(first, context, below([key], wish));
      return [...inMap, ...(third ? follow(third, context, wish) : [])];
    }
    case "element": {
      const list = valueIn(context, first);
      const index = secondValue && asInteger(secondValue);
      if (index === undefined || !list || !isSequence(list)) return [];
      return follow(first, context, below([index % list.items.length], wish));
    }
    default:
      return [];
  }
}
