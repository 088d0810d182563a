import { InputError } from "../../source/input-error.js";
import { listed } from "../../source/wording.js";
import { parseTemplate } from "../../syntax/parse-expression.js";
import { isIdentifier } from "../../syntax/quote.js";
import { referencesIn } from "../../syntax/references.js";
import type { Call, Expression } from "../../syntax/tree.js";
import { derive, unproven } from "../../value/unknown.js";
import { isMapping, type Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import { evaluate } from "../evaluate.js";
import type { Host, Scope } from "../scope.js";
import { memberOf } from "../steps.js";
import { fail, type Site } from "./define.js";

const DEEPEST = 16;
const MOST_NAMED = 5;
const depths = new WeakMap<Host, number>();

interface Parsed {
  readonly text: string;
  readonly template: Expression;
  readonly names: ReadonlySet<string>;
}

/** The template that each call last rendered, since its instances mostly render the same one. */
const lastParsed = new WeakMap<Call, Parsed>();

function parse(text: string, { at, scope }: Site): Parsed {
  let parsed = lastParsed.get(at);
  if (parsed?.text !== text) {
    spend(scope.host, text.length * COST.expression, at);
    const template = parseTemplate(text, at);
    parsed = { text, template, names: new Set(referencesIn(template).map(({ root }) => root)) };
    lastParsed.set(at, parsed);
  }
  return parsed;
}

/** Where a template's text comes from. */
type Origin = "file" | "string";

/** A string is a value and may be a secret, so only the names in a file are quoted. */
function describeMissing(names: readonly string[], origin: Origin): string {
  if (origin === "string") return "the template uses a variable that is not given";
  const named = listed(names.slice(0, MOST_NAMED), names.length);
  return `the template uses the ${names.length === 1 ? "variable" : "variables"} ${named}, which the call does not give`;
}

/** Renders a template's text, in which only the given variables exist. */
export function renderTemplate(text: string, origin: Origin, variables: Value, site: Site): Value {
  const { host, ownFunction } = site.scope;
  const source = variables.kind === "lazy" ? variables.whole() : variables;
  // The engine has an object here even if it lacks some attributes, and the template may not use those.
  if (source.kind === "unknown") return unproven(derive(source));
  if (!isMapping(source)) fail(site, "the variables must be a map or object");
  if (![...source.entries.keys()].every(isIdentifier)) fail(site, "a variable's name is not an identifier");
  const { template, names } = parse(text, site);
  const missing = [...names].filter((name) => !memberOf(source, name));
  if (missing.length > 0) fail(site, describeMissing(missing, origin));
  const valueOf = (name: string): Value => memberOf(source, name) ?? fail(site, describeMissing([name], origin));
  const scope: Scope = { host, ownFunction, resolve: ({ root }) => ({ value: valueOf(root), used: 0 }) };
  const depth = depths.get(host) ?? 0;
  if (depth >= DEEPEST)
    throw new InputError(`templates are rendered within one another more than ${DEEPEST} deep`, site.at);
  depths.set(host, depth + 1);
  try {
    const result = evaluate(template, scope);
    return result.kind === "null" ? fail(site, "the template gives null") : result;
  } finally {
    depths.set(host, depth);
  }
}
