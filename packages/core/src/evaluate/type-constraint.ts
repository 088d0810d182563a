import type { Call, Expression } from "../syntax/tree.js";
import { unquote } from "../syntax/parse-expression.js";
import { convert } from "../value/convert.js";
import { BOOL, DYNAMIC, listOf, mapOf, NUMBER, STRING, type Type } from "../value/type.js";
import type { Value } from "../value/value.js";
import { evaluate } from "./evaluate.js";
import { ExpressionError } from "./expression-error.js";
import type { Scope } from "./scope.js";

const KEYWORDS: Readonly<Record<string, Type>> = { string: STRING, number: NUMBER, bool: BOOL, any: DYNAMIC };

/** Reads a type constraint. It may be in quotes, and bare `list` and `map` hold `any`, as they did in 0.11. */
export function decodeType(expression: Expression, scope: Scope): Type {
  const node = unquote(expression);
  const keyword = keywordOf(node);
  if (keyword === "list") return listOf(DYNAMIC);
  return keyword === "map" ? mapOf(DYNAMIC) : decode(node, scope);
}

const keywordOf = (node: Expression): string => (node.kind === "reference" && node.steps.length === 0 ? node.root : "");

function decode(node: Expression, scope: Scope): Type {
  if (node.kind === "wrapped") return decode(node.inner, scope);
  const keyword = keywordOf(node);
  const primitive = Object.hasOwn(KEYWORDS, keyword) ? KEYWORDS[keyword] : undefined;
  if (primitive) return primitive;
  const argument = node.kind === "call" && node.args.length === 1 ? node.args[0] : undefined;
  if (node.kind === "call" && argument) {
    const { name } = node;
    if (name === "list" || name === "set" || name === "map") return { kind: name, element: decode(argument, scope) };
    if (name === "tuple" && argument.kind === "tuple") {
      return { kind: name, elements: argument.items.map((item) => decode(item, scope)) };
    }
    if (name === "object" && argument.kind === "object") return decodeObject(argument, scope);
  }
  throw new ExpressionError("This is not a type, such as string, list(number) or object({ name = string }).", node);
}

function decodeObject(node: Expression & { kind: "object" }, scope: Scope): Type {
  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value | undefined>();
  for (const { key, value } of node.entries) {
    if (key.kind !== "literal") throw new ExpressionError("An object type's keys must be names.", key);
    const name = String(key.value);
    if (value.kind === "call" && value.name === "optional") {
      const [type, fallback] = decodeOptional(value, scope);
      attributes.set(name, type);
      optional.set(name, fallback);
    } else attributes.set(name, decode(value, scope));
  }
  return optional.size > 0 ? { kind: "object", attributes, optional } : { kind: "object", attributes };
}

function decodeOptional(call: Call, scope: Scope): [Type, Value | undefined] {
  const [first, second] = call.args;
  if (!first || call.args.length > 2) throw new ExpressionError("optional() takes a type and perhaps a default.", call);
  const type = decode(first, scope);
  const fallback = second && convert(evaluate(second, scope), type);
  if (typeof fallback === "string")
    throw new ExpressionError(`This default is unsuitable: ${fallback}.`, second ?? call);
  return [type, fallback];
}
