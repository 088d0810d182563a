import type { Expression } from "../../syntax/tree.js";
import { convert } from "../../value/convert.js";
import { summarize } from "../../value/summary.js";
import { BOOL } from "../../value/type.js";
import { chosenBy, derive } from "../../value/unknown.js";
import {
  boolValue,
  EPHEMERAL,
  isMapping,
  isSequence,
  mapElements,
  nullValue,
  SECRET,
  SENSITIVE,
  withMarks,
  type UnknownValue,
  type Value,
} from "../../value/value.js";
import { typeOf } from "../../value/type-of.js";
import { COST, remakeCost, spend } from "../budget.js";
import { attempt, evaluate, possibleValues } from "../evaluate.js";
import { ExpressionError } from "../expression-error.js";
import { decodeType } from "../type-constraint.js";
import { fail, type Site } from "./define.js";

/** A function that takes expressions and not values, or that changes marks. */
export function specialForm(name: string): ((site: Site) => Value) | undefined {
  switch (name) {
    case "try":
      return tryEach;
    case "can":
      return can;
    case "convert":
      return convertTo;
    case "sensitive":
      return (site) => withMarks(onlyArgument(site), SENSITIVE | SECRET);
    case "nonsensitive":
      return (site) => withoutSensitive(onlyArgument(site));
    case "issensitive":
      return (site) => isSensitive(onlyArgument(site));
    case "ephemeralasnull":
      return (site) => withoutEphemeral(onlyArgument(site), site);
    default:
      return undefined;
  }
}

function onlyArgument(site: Site): Value {
  const [first, second] = site.at.args;
  return first && !second ? evaluate(first, site.scope) : fail(site, "it takes 1 argument");
}

/**
 * The unknown that leaves it open whether an expression succeeds. To the engine that is any part of its value. But a
 * reference that reaches a collection has succeeded, if the engine has all the elements that we do not.
 */
function openQuestion(expression: Expression, value: Value): UnknownValue | undefined {
  const { unknown } = summarize(value);
  const isReached = expression.kind === "reference" && expression.steps.every(({ kind }) => kind !== "splat");
  return isReached && value !== unknown && unknown?.cause.engine === "has" ? undefined : unknown;
}

function tryEach(site: Site): Value {
  const { at, scope } = site;
  let last: ExpressionError | undefined;
  for (const [index, arg] of at.args.entries()) {
    const outcome = attempt(arg, scope);
    if (outcome instanceof ExpressionError) {
      last = outcome;
      continue;
    }
    const isExpanded = at.expands && index === at.args.length - 1 && isSequence(outcome);
    const value = isExpanded
      ? withMarks(outcome.items[0] ?? fail(site, "it has no arguments"), outcome.marks)
      : outcome;
    const unknown = openQuestion(arg, value);
    if (!unknown) return value;
    const others = unknown.cause.engine === "has" ? possibleValues(at.args.slice(index + 1), scope) : [];
    const result = withMarks(chosenBy(unknown, others), summarize(value).marks);
    // Pieces name an attribute that exists, so nothing after it will be tried.
    if (value.kind === "unknown" && value.pieces) return { ...derive(value), pieces: value.pieces };
    return unknown.cause.engine === "lacks" ? { ...result, typeless: true } : result;
  }
  throw new ExpressionError(`No argument of try() succeeds. ${last?.message ?? "It has none."}`, at, last?.code);
}

function can(site: Site): Value {
  const [first, second] = site.at.args;
  if (!first || second) fail(site, "it takes 1 argument");
  const value = attempt(first, site.scope);
  if (value instanceof ExpressionError) return boolValue(false);
  const unknown = openQuestion(first, value);
  return unknown ? derive(unknown, BOOL) : boolValue(true);
}

function convertTo(site: Site): Value {
  const [value, type, extra] = site.at.args;
  if (!value || !type || extra) fail(site, "it takes 2 arguments");
  const given = evaluate(value, site.scope);
  spend(site.scope.host, remakeCost(given), site.at);
  const converted = convert(given, decodeType(type, site.scope));
  return typeof converted === "string" ? fail(site, converted) : withMarks(converted, summarize(given).marks);
}

const withoutSensitive = (value: Value): Value => ({ ...value, marks: value.marks & ~SENSITIVE });

function isSensitive(value: Value): Value {
  if (value.marks & SENSITIVE) return boolValue(true);
  return value.kind === "unknown" ? derive(value, BOOL) : boolValue(false);
}

function withoutEphemeral(value: Value, site: Site): Value {
  spend(site.scope.host, COST.element, site.at);
  if (value.marks & EPHEMERAL) return withMarks(nullValue(typeOf(value)), value.marks & ~EPHEMERAL);
  const holdsAny = (isSequence(value) || isMapping(value)) && (summarize(value).marks & EPHEMERAL) !== 0;
  return holdsAny ? mapElements(value, (element) => withoutEphemeral(element, site)) : value;
}
