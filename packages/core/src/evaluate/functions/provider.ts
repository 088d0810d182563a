import { parseBody } from "../../syntax/parse-body.js";
import { isIdentifier, quote } from "../../syntax/quote.js";
import { callsIn, referencesIn } from "../../syntax/references.js";
import { asText, sortedEntries } from "../../value/inspect.js";
import { summarize } from "../../value/summary.js";
import { DYNAMIC, STRING } from "../../value/type.js";
import { isMapping, isSequence, objectValue, type MappingValue, type Value } from "../../value/value.js";
import { checkLength, COST, spend } from "../budget.js";
import { attempt } from "../evaluate.js";
import { ExpressionError } from "../expression-error.js";
import { define, fail, nullable, text, type Family, type Site } from "./define.js";

/** The functions of the provider that is built into the engine. */
export const providerFunctions = (): Family => ({
  "provider::terraform::encode_expr": define([nullable], STRING, (value, site) => layOut(linesOf(value, site), site)),
  "provider::terraform::encode_tfvars": define([nullable], STRING, (value, site) => {
    if (!isMapping(value)) fail(site, "an object is required");
    if (![...value.entries.keys()].every(isIdentifier)) fail(site, "a variable's name is not an identifier");
    return value.entries.size === 0 ? "" : `${layOut(entryLines(value, site), site)}\n`;
  }),
  "provider::terraform::decode_tfvars": define([text], DYNAMIC, decodeTfvars),
});

function decodeTfvars(source: string, site: Site): Value {
  spend(site.scope.host, source.length * COST.element, site.at);
  const { body, diagnostics } = parseBody({ path: site.at.file.path, text: source });
  const refuse = (): never => fail(site, "the text is not a valid file of variables");
  if (diagnostics.length > 0 || body.blocks.length > 0) refuse();
  const entries = body.attributes.map(({ name, expression }) => {
    if (callsIn(expression).length > 0 || referencesIn(expression).length > 0) refuse();
    const value = attempt(expression, site.scope);
    return [name, value instanceof ExpressionError ? refuse() : value] as const;
  });
  return objectValue(new Map(entries));
}

/** A line of output. `opens` is how many more brackets it opens than it closes. */
interface Line {
  key?: string;
  text: string;
  opens: number;
}

function entryLines(mapping: MappingValue, site: Site): Line[] {
  return sortedEntries(mapping).flatMap(([name, value]) => {
    const lines = linesOf(value, site);
    if (lines[0]) lines[0].key = isIdentifier(name) ? name : quote(name);
    return lines;
  });
}

function linesOf(value: Value, site: Site): Line[] {
  spend(site.scope.host, COST.collection * summarize(value).depth, site.at);
  if (isMapping(value)) {
    if (value.entries.size === 0) return [{ text: "{}", opens: 0 }];
    return [{ text: "{", opens: 1 }, ...entryLines(value, site), { text: "}", opens: -1 }];
  }
  if (!isSequence(value))
    return [{ text: value.kind === "string" ? quote(value.value) : (asText(value) ?? "null"), opens: 0 }];
  let last: Line = { text: "[", opens: 1 };
  const lines = [last];
  for (const [index, item] of value.items.entries()) {
    const [first, ...rest] = linesOf(item, site);
    last.text += (index > 0 ? ", " : "") + (first?.text ?? "");
    last.opens += first?.opens ?? 0;
    for (const line of rest) lines.push((last = line));
  }
  last.text += "]";
  last.opens--;
  return lines;
}

/** Indents lines and aligns their equals signs, as `terraform fmt` does. */
function layOut(lines: readonly Line[], site: Site): string {
  const aligns = (line: Line | undefined): boolean => line?.key !== undefined && line.opens === 0;
  const levels: number[] = [];
  let width = 0;
  let length = 0;
  const written = lines.map((line, index) => {
    if (!aligns(line) || !aligns(lines[index - 1])) {
      width = 0;
      for (let next = index; aligns(lines[next]); next++) width = Math.max(width, lines[next]?.key?.length ?? 0);
    }
    for (let closes = -line.opens; closes > 0 && levels.length > 0;) {
      closes -= levels.pop() ?? 0;
      if (closes < 0) levels.push(-closes);
    }
    const lead = "  ".repeat(levels.length) + (line.key === undefined ? "" : `${line.key.padEnd(width)} = `);
    if (line.opens > 0) levels.push(line.opens);
    checkLength((length += lead.length + line.text.length), site.at);
    return lead + line.text;
  });
  return written.join("\n");
}
