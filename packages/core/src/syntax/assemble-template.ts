import { normalize } from "../value/normalize.js";
import { trimStart } from "./characters.js";
import type { Scanner } from "./scanner.js";
import { literalNode } from "./literal-node.js";
import type { Expression, Loop } from "./tree.js";

/** A stretch of a template: text up to a line's end, an interpolation or a directive. */
export type Segment = { readonly start: number; readonly end: number } & (
  | { readonly kind: "text"; text: string }
  | ({ readonly stripsNext: boolean } & (
      | { readonly kind: "value" | "if"; readonly expression: Expression }
      | { readonly kind: "for"; readonly head: Pick<Loop, "keyName" | "valueName" | "collection"> }
      | { readonly kind: "else" | "endif" | "endfor" }
    ))
);

/** Takes the common indent off the lines of a `<<-` heredoc. Blank lines neither count nor change. */
export function removeIndent(segments: readonly Segment[]): void {
  const lines = [];
  let indent = Infinity;
  let startsLine = true;
  for (const segment of segments) {
    if (segment.kind !== "text") {
      if (startsLine) return;
      continue;
    }
    const endsLine = segment.text.endsWith("\n");
    const content = trimStart(segment.text);
    if (startsLine && (content !== "" || !endsLine)) {
      indent = Math.min(indent, segment.text.length - content.length);
      lines.push(segment);
    }
    startsLine = endsLine;
  }
  for (const line of lines) line.text = line.text.slice(indent);
}

/** Nests a template's segments by their directives. */
export function assembleTemplate(
  scanner: Scanner,
  segments: readonly Segment[],
  start: number,
  end: number,
): Expression {
  const { file } = scanner;
  const only = segments.length === 1 ? segments[0] : undefined;
  if (only?.kind === "value") return { kind: "wrapped", inner: only.expression, file, start, end };
  let next = 0;

  function readParts(): Expression[] {
    const parts: Expression[] = [];
    for (let segment = segments[next]; segment; segment = segments[next]) {
      if (segment.kind === "else" || segment.kind === "endif" || segment.kind === "endfor") break;
      next++;
      parts.push(segment.kind === "value" ? segment.expression : readPart(segment));
    }
    return parts;
  }

  function readPart(first: Segment): Expression {
    const { start } = first;
    if (first.kind === "text") {
      let { text, end } = first;
      for (let more = segments[next]; more?.kind === "text"; more = segments[++next]) {
        text += more.text;
        end = more.end;
      }
      return literalNode(normalize(text), file, start, end);
    }
    const outer = scanner.enter(scanner.linesMatter);
    const body = readParts();
    const hasElse = first.kind === "if" && segments[next]?.kind === "else";
    if (hasElse) next++;
    const otherwise = hasElse ? readParts() : [];
    scanner.leave(outer);
    const closer = segments[next++];
    if (closer?.kind !== `end${first.kind}`) scanner.fail(`This directive has no end${first.kind}.`, start, first.end);
    const span = { file, start, end: closer.end };
    const value: Expression = { kind: "template", parts: body, ...span };
    if (first.kind === "for") {
      return { kind: "for", yields: "string", ...first.head, key: undefined, value, filter: undefined, ...span };
    }
    const whenFalse: Expression = { kind: "template", parts: otherwise, ...span };
    return "expression" in first
      ? { kind: "conditional", condition: first.expression, whenTrue: value, whenFalse, ...span }
      : value;
  }

  const parts = readParts();
  const stray = segments[next];
  if (stray) scanner.fail(`This ${stray.kind} belongs to no directive.`, stray.start, stray.end);
  if (segments.some(({ kind }) => kind !== "text")) return { kind: "template", parts, file, start, end };
  return literalNode(parts[0]?.kind === "literal" ? parts[0].value : "", file, start, end);
}
