import type { Span } from "../source/span.js";
import type { Template } from "../syntax/tree.js";
import type { Hole, Outline } from "../value/cause.js";
import { normalize } from "../value/normalize.js";
import { stronger } from "../value/summary.js";
import { STRING } from "../value/type.js";
import { derive } from "../value/unknown.js";
import { SECRET, withMarks, type StringValue, type UnknownValue } from "../value/value.js";
import { checkLength, COST, spend } from "./budget.js";
import { evaluate } from "./evaluate.js";
import { textOperand } from "./operand.js";
import type { Host, Scope } from "./scope.js";

/** A string that may be unknown. */
export type Text = StringValue | UnknownValue;

/** No ID is made of more pieces, and the bound keeps a doubling string from growing them. */
const MOST_PIECES = 256;

/** A string with interpolations or directives. */
export function evaluateTemplate(node: Template, scope: Scope): Text {
  const parts = node.parts.map((part) => textOperand(evaluate(part, scope), "A value in a string template", part));
  const result = concatenate(parts, scope.host, node, node.parts);
  if (result.kind === "string") return result;
  const [first] = parts;
  const prefix = first?.kind === "string" ? certainPrefix(first.value) : "";
  return prefix === "" ? result : { ...result, prefix };
}

/** The engine drops a last character that could combine with what follows. Punctuation cannot. */
function certainPrefix(text: string): string {
  const plain = /^[ -~]{0,100}/.exec(text)?.[0] ?? "";
  return plain === text && /[-_:/.]$/.test(plain) ? plain : plain.slice(0, -1);
}

/** Joins strings. An unknown result keeps its pieces if every unknown part has them and nothing is secret. */
export function concatenate(parts: readonly Text[], host: Host, at: Span, sources: readonly Span[] = []): Text {
  let text = "";
  let marks = 0;
  let unknown: UnknownValue | undefined;
  for (const part of parts) {
    marks |= part.marks;
    if (part.kind === "unknown") unknown = stronger(unknown, part);
    else checkLength((text += part.value).length, at);
  }
  spend(host, text.length * COST.character, at);
  if (!unknown) return { kind: "string", value: normalize(text), marks };
  const [first] = parts;
  const hasPrefix = first?.kind === "string" || first?.cause.engine !== "lacks";
  const result = withMarks(derive(unknown, STRING, hasPrefix ? "bounded" : "not-null"), marks);
  const outlined = { ...result, outline: outlineOf(parts, (index) => sources[index] ?? at) };
  const pieces = marks & SECRET ? undefined : piecesOf(parts, at);
  return pieces ? { ...outlined, pieces } : outlined;
}

function outlineOf(parts: readonly Text[], sourceOf: (index: number) => Span): Outline | undefined {
  const outline = parts.flatMap((part, index) =>
    part.kind === "string" ? part.value : (part.outline ?? sourceOf(index)),
  );
  return outline.length > MOST_PIECES ? undefined : outline;
}

function piecesOf(parts: readonly Text[], at: Span): (string | Hole)[] | undefined {
  const pieces: (string | Hole)[] = [];
  for (const part of parts) {
    const more = part.kind === "string" ? [part.value] : part.pieces;
    if (!more || pieces.length > MOST_PIECES) return undefined;
    for (const piece of more) {
      const last = pieces.at(-1);
      if (typeof piece === "string" && typeof last === "string") {
        checkLength(last.length + piece.length, at);
        pieces[pieces.length - 1] = last + piece;
      } else if (piece !== "") pieces.push(piece);
    }
  }
  return pieces;
}
