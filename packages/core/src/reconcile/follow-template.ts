import { replacement } from "../edit/lines.js";
import { writeTemplate } from "../edit/write-hcl.js";
import { sourceText } from "../source/span.js";
import type { Template } from "../syntax/tree.js";
import { asText } from "../value/inspect.js";
import { edit, withoutOverrides, type Candidate, type Context } from "./candidate.js";
import { follow, valueIn } from "./follow-expression.js";
import type { Wish } from "./wishes.js";

/** Writes a quoted template again, with one text at a position among its parts. */
function withText(template: Template, position: number, replaces: boolean, text: string): Candidate[] {
  // A heredoc has its own escapes, and a directive is no expression that could be copied.
  const source = sourceText(template);
  if (!source.startsWith('"') || source.includes("%{") || source.includes("~}")) return [];
  const pieces = template.parts.map((part) =>
    part.kind === "literal" && typeof part.value === "string" ? part.value : { expression: sourceText(part) },
  );
  pieces.splice(position, replaces ? 1 : 0, text);
  return edit(template, [replacement(template, writeTemplate(pieces.filter((piece) => piece !== "")))]);
}

/** Finds the one part of a string that differs from the object's, and changes that. */
export function followTemplate(template: Template, context: Context, wish: Wish): Candidate[] {
  const wanted = wish.value;
  const texts = template.parts.map((part) => {
    const value = valueIn(context, part);
    return value && asText(value);
  });
  if (typeof wanted !== "string" || texts.includes(undefined)) return [];
  /** What the object has between the parts before one position and those from another. */
  const between = (from: number, to: number): string | undefined => {
    const head = texts.slice(0, from).join("");
    const tail = texts.slice(to).join("");
    const fits = wanted.startsWith(head) && wanted.endsWith(tail) && wanted.length >= head.length + tail.length;
    return fits ? wanted.slice(head.length, wanted.length - tail.length) : undefined;
  };

  const inValues: Candidate[] = [];
  const inText: Candidate[] = [];
  template.parts.forEach((part, index) => {
    const value = between(index, index + 1);
    if (value === undefined) return;
    if (part.kind === "literal") inText.push(...withText(template, index, true, value));
    else if (value !== "") inValues.push(...follow(part, context, { path: [], action: "set", value }));
  });
  for (const position of [0, texts.length]) {
    const added = between(position, position);
    if (added) inText.push(...withText(template, position, false, added));
  }
  // Where the text can explain the difference, a variable that other names are made from is left alone.
  return [...inText, ...withoutOverrides(inValues)];
}
