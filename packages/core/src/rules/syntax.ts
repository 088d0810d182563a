import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import { says } from "./says.js";
import type { Graph } from "../model/graph.js";
import { modulesOf } from "../config/module-tree.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { sentence } from "../source/sentence.js";

/** An encrypted file is out of sight, unless it may change what is in sight, as an override or the lock file does. */
function encryptedFile({ message, at }: Diagnostic, graph: Graph): Problem {
  const fix = "Run git-crypt unlock.";
  const isOfRoot = graph.moduleTree()[0].module.files.includes(at.file);
  if (!isOfRoot || !graph.encryptedFiles) return { message: sentence(message), fix, at };
  const unread = `What ${at.file.path} declares, import blocks included: git-crypt has encrypted it.`;
  return { severity: "unchecked", message: unread, fix };
}

function findSyntaxErrors(graph: Graph): Problem[] {
  const { engine } = graph;
  // With nothing to import, only files that cannot be read matter: they may hide an import.
  const conflicts = graph.hasImports ? modulesOf(graph.moduleTree()).flatMap((module) => module.conflicts) : [];
  return [...graph.diagnostics(), ...conflicts].map((diagnostic) => {
    const { message, at, code } = diagnostic;
    if (code === "encrypted") return encryptedFile(diagnostic, graph);
    if (engine.has("modernSyntax")) return { message: sentence(message), at };
    return {
      severity: "unchecked",
      message: `${at.file.path} is not valid in the syntax of 0.12, and ${engine.name} has an older one.`,
      fix: "Run `terraform 0.12upgrade` on a copy, and check that.",
      at,
    };
  });
}

/** The parser's headings. Their details quote source, and are not repeated. */
const logs: readonly LogSignature[] = [
  {
    text: /^(Argument or block definition required|Unclosed configuration block|Invalid (?:character(?: encoding)?|block definition|single-argument block definition|multi-line string|escape sequence|expression|attribute name|argument name|number literal|string literal|JSON \w+|'for' expression|template control keyword)|Missing (?:newline after \w+|item separator|attribute (?:separator|value)|key\/value separator|argument separator|close bracket|false expression|expression|name for \w+)|Unterminated (?:\w+ ){1,2}(?:string|expression|call)|Unbalanced parentheses|Attribute redefined|Argument definition required|Unexpected comma after argument|Extra characters after \w+|Extraneous (?:label|data|JSON)|Root value must be object|Duplicate (?:resource|variable|output|local value|module call|data))\b/,
    explain: ({ text, block, argument, typedAddress }, _context, [, heading = ""]) =>
      typedAddress === undefined &&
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
  summary: "A file does not parse",
  why: "The engine loads every file of every module before it imports anything, so one that does not parse stops the import, however unrelated it is.",
  fix: "Mend the file.",
  example: `locals {
  20240117 = "EU"
}`,
  graph: findSyntaxErrors,
  logs,
  inRuns: { stopsCommand: "with-any-address" },
});
