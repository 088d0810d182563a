import type { Call } from "../syntax/tree.js";
import { convert } from "../value/convert.js";
import { LayeredEntries } from "../value/layered-entries.js";
import { openElement } from "../value/set.js";
import { force, stronger, summarize } from "../value/summary.js";
import { chosenBy, derive, mayHaveShape } from "../value/unknown.js";
import {
  boolValue,
  isMapping,
  isSequence,
  numberValue,
  takenAsList,
  unknownValue,
  withMarks,
  type UnknownValue,
  type Value,
} from "../value/value.js";
import { bounded, checkLength, COST, countOf, remakeCost, spend, weightOf } from "./budget.js";
import { dialectOf } from "./dialect.js";
import { evaluate, possibleValues } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import { fail, madeString, type Definition, type Site } from "./functions/define.js";
import { specialForm } from "./functions/special.js";
import { findFunction } from "./functions/table.js";
import { remembered } from "./memo.js";
import type { Scope } from "./scope.js";

/** Calls a function. Conversion, nulls, unknowns, marks and the budget are dealt with here, for all of them. */
export function evaluateCall(at: Call, scope: Scope): Value {
  const site = { at, scope };
  const name = at.name.startsWith("core::") ? at.name.slice("core::".length) : at.name;
  const special = scope.ownFunction?.(name) ?? specialForm(name);
  if (special) return special(site);
  const definition = findFunction(name);
  if (!definition) return callUnknownFunction(name, site);
  const args = at.args.map((arg) => evaluate(arg, scope));
  const expanded = at.expands ? args.pop() : undefined;
  if (!expanded) return remembered(at, args, scope.host, () => invoke(definition, args, site));
  const last = takenAsList(expanded);
  const open = last.kind === "unknown" ? last : openElement(last);
  if (open) return chosenBy(open, [...args, last]);
  if (!isSequence(last)) fail(site, 'the argument before "..." must be a list, set or tuple');
  spend(scope.host, last.items.length * COST.element, at);
  return invoke(definition, args.concat(last.items.map((item) => withMarks(item, last.marks))), site);
}

function callUnknownFunction(name: string, { at, scope }: Site): Value {
  if (!name.startsWith("provider::") && !dialectOf(scope.host).mayHaveNewFunctions) {
    throw new ExpressionError(`There is no function named "${at.name}".`, at);
  }
  const result = unknownValue({ engine: "has", because: `the function ${name} is not known here`, at });
  return chosenBy(result, possibleValues(at.args, scope));
}

function invoke(definition: Definition, given: readonly Value[], site: Site): Value {
  const { parameters, handles = "nothing", returns } = definition;
  const { at, scope } = site;
  const repeats = parameters.at(-1)?.repeats === true;
  const required = parameters.length - Number(repeats);
  if (given.length < required || (given.length > required && !repeats)) {
    fail(site, `it takes ${repeats ? "at least " : ""}${required} argument${required === 1 ? "" : "s"}`);
  }
  let unknown: UnknownValue | undefined;
  let marks = 0;
  const args = given.map((value, index) => {
    const parameter = parameters[Math.min(index, required)];
    if (!parameter) return value;
    // Most arguments are strings, which hide nothing and need no conversion.
    if (value.kind === "string" && (parameter.type.kind === "string" || parameter.type.kind === "dynamic")) {
      spend(scope.host, COST.expression + (handles === "nothing" ? weightOf(value) * 2 : 0), at);
      if (!parameter.keepsMarks) marks |= value.marks;
      return value;
    }
    if (value.kind === "null" && !parameter.nullable) fail(site, `argument ${index + 1} must not be null`);
    const whole = handles === "nothing" ? bounded(force(value), at) : value;
    const isRemade = parameter.type.kind !== "dynamic" && parameter.type.kind !== whole.kind;
    spend(scope.host, isRemade ? remakeCost(whole) : COST.expression, at);
    const arg = convert(whole, parameter.type);
    if (typeof arg === "string") fail(site, `in argument ${index + 1}, ${arg}`);
    if (handles === "nothing" || (arg !== whole && !isRemade)) spend(scope.host, weightOf(whole) * 2, at);
    const held = handles === "marks" ? undefined : summarize(arg);
    if (!parameter.keepsMarks) marks |= (held ?? arg).marks;
    if (handles === "nothing") unknown = stronger(unknown, held?.unknown);
    else if (arg.kind === "unknown" && !parameter.takesUnknown) unknown = stronger(unknown, arg);
    return arg;
  });
  if (unknown) {
    const keepsShape = handles === "marks" && mayHaveShape(unknown);
    const refined = keepsShape
      ? "bounded"
      : (definition.refined ?? (returns.kind === "dynamic" ? undefined : "not-null"));
    return withMarks(derive(chosenBy(unknown, args), returns, refined), marks);
  }
  const read = parameters.map((each, index) =>
    each.read(args.slice(index, each.repeats ? undefined : index + 1), site),
  );
  const result = toValue(definition.run(read, site), site);
  spend(scope.host, handles === "nothing" ? costOfMaking(result) : costOfArranging(result, args), at);
  if (result.kind === "number" && result.exact) spend(scope.host, COST.bigNumber, at);
  return withMarks(result, marks);
}

const costOfMaking = (result: Value): number => weightOf(result) + summarize(result).size * COST.element;

/** A function that only moves elements pays for the top level of its result, unless that was there before. */
function costOfArranging(result: Value, args: readonly Value[]): number {
  const count = countOf(result);
  if (count === 0 || (isMapping(result) && result.entries instanceof LayeredEntries)) return 0;
  const { depth } = summarize(result);
  if (args.some((arg) => summarize(arg).depth > depth)) return 0;
  return count * (isMapping(result) ? COST.element : COST.expression);
}

function toValue(result: Value | string | boolean | number, { at }: Site): Value {
  if (typeof result === "object") return bounded(result, at);
  if (typeof result !== "string") return typeof result === "number" ? numberValue(result) : boolValue(result);
  checkLength(result.length, at);
  return madeString(result);
}
