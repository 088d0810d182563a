import { defineRule, type LogSignature } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { says } from "./says.js";

/** The parser's headings. Their details quote source, and are not repeated. */
const logs: readonly LogSignature[] = [
  {
    text: /^(Argument or block definition required|Unclosed configuration block|Invalid (?:character(?: encoding)?|block definition|single-argument block definition|multi-line string|escape sequence|expression|attribute name|argument name|number literal|string literal|JSON \w+|'for' expression|template control keyword)|Missing (?:newline after \w+|item separator|attribute (?:separator|value)|key\/value separator|argument separator|close bracket|false expression|expression|name for \w+)|Unterminated (?:\w+ ){1,2}(?:string|expression|call)|Unbalanced parentheses|Attribute redefined|Argument definition required|Unexpected comma after argument|Extra characters after \w+|Extraneous (?:label|data|JSON)|Root value must be object|Duplicate (?:resource|variable|output|local value|module call|data))\b/,
    explain: ({ text, block, argument }, _context, [, heading = ""]) =>
      !text.includes("The command's address") &&
      !text.includes("static variable reference") &&
      (block !== "import" || argument !== "to" || !heading.endsWith("expression")) && {
        message: `A file does not parse: ${heading.toLowerCase()}.`,
      },
  },
  says(/Error (?:parsing|loading) \S{1,400}\.tf\S{0,10}: /, "A file does not parse."),
];

/** A file does not parse. */
export const syntax = defineRule({
  name: "syntax",
  severity: "error",
  why: "The engine loads every file of every module before it imports anything, so one that does not parse stops the import, however unrelated it is.",
  fix: "Mend the file.",
  example: `locals {
  20240117 = "EU"
}`,
  graph: (graph) => faultsOf(graph, "syntax"),
  logs,
  inRuns: { stopsCommand: "with-any-address" },
});
