import { unicodeEscape } from "../../source/escape.js";
import { readJson } from "../../syntax/read-json.js";
import { diagnosticOf, Scanner } from "../../syntax/scanner.js";
import type { Expression } from "../../syntax/tree.js";
import { asText, sortedEntries } from "../../value/inspect.js";
import { isInfinite, parseNumber } from "../../value/number.js";
import {
  boolValue,
  isMapping,
  isSequence,
  NULL,
  objectValue,
  stringValue,
  tupleValue,
  type Value,
} from "../../value/value.js";
import { checkLength, COST, spend } from "../budget.js";
import { fail, type Site } from "./define.js";

/** A JSON string with the characters escaped that the engine escapes, which include those special in HTML. */
export function quoteJson(text: string): string {
  return JSON.stringify(text).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
}

/** A known value as `jsonencode` writes it. */
export function encodeJson(root: Value, site: Site): string {
  let json = "";
  const write = (part: string): void => {
    spend(site.scope.host, COST.expression + part.length / 2, site.at);
    checkLength((json += part).length, site.at);
  };
  const visit = (value: Value, before: string): void => {
    if (isSequence(value)) {
      write(`${before}[`);
      for (const [index, item] of value.items.entries()) visit(item, index > 0 ? "," : "");
      write("]");
    } else if (isMapping(value)) {
      write(`${before}{`);
      for (const [index, [key, item]] of sortedEntries(value).entries())
        visit(item, `${index > 0 ? "," : ""}${quoteJson(key)}:`);
      write("}");
    } else if (value.kind === "number" && isInfinite(value)) fail(site, "JSON has no infinite numbers");
    else write(before + (value.kind === "string" ? quoteJson(value.value) : (asText(value) ?? "null")));
  };
  visit(root, "");
  return json;
}

/** The value of a JSON text, with its numbers exact. */
export function decodeJson(text: string, site: Site): Value {
  let values = 1;
  for (let at = text.indexOf(","); at >= 0; at = text.indexOf(",", at + 1)) values++;
  spend(site.scope.host, 4 * COST.error + text.length + values * 2 * COST.collection, site.at);
  let document: Expression;
  try {
    // The engine overlooks a surplus closing bracket.
    document = readJson(new Scanner(site.at.file, text, site.at), "]}");
  } catch (error) {
    return fail(site, `the text is not valid JSON, at character ${diagnosticOf(error).at.start + 1}`);
  }
  return valueOf(document);
}

function valueOf(node: Expression): Value {
  if (node.kind === "tuple") return tupleValue(node.items.map(valueOf));
  if (node.kind === "object") {
    return objectValue(new Map(node.entries.map(({ key, value }) => [asText(valueOf(key)) ?? "", valueOf(value)])));
  }
  if (node.kind === "number") return parseNumber(node.text) ?? NULL;
  if (node.kind !== "literal" || node.value === null) return NULL;
  return typeof node.value === "string" ? stringValue(node.value) : boolValue(node.value);
}
