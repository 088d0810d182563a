import { isIdentifier, quote } from "../syntax/quote.js";

/** A block whose arguments are written out already, each on one line. */
export interface BlockText {
  readonly header: string;
  readonly arguments: readonly (readonly [name: string, expression: string])[];
  readonly blocks?: readonly BlockText[];
}

function linesOf({ header, arguments: args, blocks = [] }: BlockText): string[] {
  if (args.length + blocks.length === 0) return [`${header} {}`];
  const width = Math.max(...args.map(([name]) => name.length));
  const sections = [args.map(([name, expression]) => `${name.padEnd(width)} = ${expression}`), ...blocks.map(linesOf)];
  const body = sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
  return [`${header} {`, ...body.map((line) => line && `  ${line}`), "}"];
}

/** Blocks as `terraform fmt` would write them. */
export const writeBlocks = (blocks: readonly BlockText[]): string =>
  blocks.map((block) => `${linesOf(block).join("\n")}\n`).join("\n");

export const writeList = (items: readonly string[]): string => `[${items.join(", ")}]`;

export function writeObject(entries: readonly (readonly [key: string, expression: string])[]): string {
  const isBare = (key: string): boolean => isIdentifier(key) && !["for", "null", "true", "false"].includes(key);
  return entries.length === 0
    ? "{}"
    : `{ ${entries.map(([key, value]) => `${isBare(key) ? key : quote(key)} = ${value}`).join(", ")} }`;
}

/** A string made of text and of expressions. */
export function writeTemplate(pieces: readonly (string | { readonly expression: string })[]): string {
  const [only] = pieces;
  if (pieces.length === 1 && typeof only === "object") return only.expression;
  let [written, text] = ["", ""];
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else {
      // A dollar sign before an interpolation would escape it.
      const [, plain = "", signs = ""] = /^(.*?)([$%]*)$/s.exec(text) ?? [];
      written += `${quote(plain).slice(1, -1)}${signs && `\${"${signs}"}`}\${${piece.expression}}`;
      text = "";
    }
  }
  return `"${written}${quote(text).slice(1, -1)}"`;
}
