import { escapeTemplate, isIdentifier, quote } from "../syntax/quote.js";
import { aligned } from "./alignment.js";

/** These symbols are shared between copies of core, and no key of a user's object can be taken for one. */
const CODE: unique symbol = Symbol.for("tfcustoms.code");
const ENCODED: unique symbol = Symbol.for("tfcustoms.jsonencode");

/** An expression that is written as it is. */
export interface Code {
  readonly [CODE]: string;
}

/** A call of `jsonencode`. */
export interface JsonEncoded {
  readonly [ENCODED]: HclValue;
}

/** A value to write. A string is always text, whatever it holds. */
export type HclValue =
  string | number | boolean | null | Code | JsonEncoded | readonly HclValue[] | { readonly [key: string]: HclValue };

/** A block to write. Its arguments come first, in the order given. */
export interface NewBlock {
  readonly type: string;
  readonly labels?: readonly string[] | undefined;
  readonly arguments?: Readonly<Record<string, HclValue>> | undefined;
  readonly blocks?: readonly NewBlock[] | undefined;
}

/** An expression on one line, such as `var.name`. Never pass it a user's text. */
export const code = (expression: string): Code => ({ [CODE]: expression });

/** `jsonencode(value)`. */
export const jsonencode = (value: HclValue): JsonEncoded => ({ [ENCODED]: value });

/** Where a value is written. */
export interface Position {
  /** The indentation of the line on which it starts. */
  readonly indent: string;
  /** Whether a heredoc can stand there: nothing follows on the line, and lines end in a bare line feed. */
  readonly allowsHeredoc: boolean;
}

export const INDENT = "  ";
/** A list of simple values stays on one line up to this length. */
const LONGEST_LIST = 100;

const isList = (value: HclValue): value is readonly HclValue[] => Array.isArray(value);

/** Whether a value has no expression in it, and so can be written as JSON. */
export function isPlain(value: HclValue): boolean {
  if (value === null || typeof value !== "object") return true;
  return !(CODE in value) && !(ENCODED in value) && Object.values<HclValue>(value).every(isPlain);
}

/** The key of an object, in quotes where it needs them. */
export const writeKey = (key: string): string =>
  isIdentifier(key) && !["for", "null", "true", "false"].includes(key) ? key : quote(key);

/** A value on one line. */
export function writeInline(value: HclValue): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "number" && !Number.isFinite(value)) throw new RangeError(`HCL has no number ${value}.`);
  if (value === null || typeof value !== "object") return String(value);
  if (CODE in value) return value[CODE];
  if (ENCODED in value) return `jsonencode(${writeInline(value[ENCODED])})`;
  if (isList(value)) return `[${value.map(writeInline).join(", ")}]`;
  const entries = Object.entries(value).map(([key, each]) => `${writeKey(key)} = ${writeInline(each)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

/** An indented heredoc, where one holds exactly this text. */
function writeHeredoc(text: string, indent: string): string | undefined {
  if (!text.endsWith("\n") || /\$\$\{|%%\{|(?![ \t\n])[\p{C}\p{Z}]/u.test(text)) return undefined;
  const lines = text.slice(0, -1).split("\n");
  // The engine removes the indentation that all lines share, and treats a line of white space in its own way.
  const keepsIndentation =
    lines.some((line) => /^[!-~]/.test(line)) && !lines.some((line) => /^(?:\s+$|\p{M})/u.test(line));
  if (lines.length < 2 || !keepsIndentation) return undefined;
  const taken = new Set(lines.map((line) => line.trim()));
  let marker = "EOT";
  for (let number = 2; taken.has(marker); number++) marker = `EOT${number}`;
  const content = lines.map((line) => line && indent + INDENT + escapeTemplate(line));
  return [`<<-${marker}`, ...content, indent + marker].join("\n");
}

function isSimple(value: HclValue): boolean {
  return value === null || typeof value !== "object" || CODE in value;
}

/** A value over as many lines as it needs, with its equals signs not yet aligned. */
export function writeUnaligned(value: HclValue, { indent, allowsHeredoc }: Position, endsLine = true): string {
  if (typeof value === "string" && allowsHeredoc && endsLine) return writeHeredoc(value, indent) ?? quote(value);
  if (value === null || typeof value !== "object" || CODE in value) return writeInline(value);
  if (ENCODED in value) return `jsonencode(${writeUnaligned(value[ENCODED], { indent, allowsHeredoc }, false)})`;
  const inner = { indent: indent + INDENT, allowsHeredoc };
  if (isList(value)) {
    const inline = value.every(isSimple) ? writeInline(value) : undefined;
    if (inline !== undefined && (value.length < 2 || inline.length <= LONGEST_LIST)) return inline;
    const items = value.map((item) => `${inner.indent}${writeUnaligned(item, inner, false)},\n`);
    return `[\n${items.join("")}${indent}]`;
  }
  const entries = Object.entries(value).map(
    ([key, each]) => `${inner.indent}${writeKey(key)} = ${writeUnaligned(each, inner)}\n`,
  );
  return entries.length === 0 ? "{}" : `{\n${entries.join("")}${indent}}`;
}

/** A name that the caller gives for an argument or a block. */
export function checkedName(name: string): string {
  if (!isIdentifier(name)) throw new TypeError(`${quote(name)} cannot be the name of an argument or a block.`);
  return name;
}

/** A block without the indentation of its first line, and with its equals signs not yet aligned. */
export function writeUnalignedBlock(block: NewBlock, { indent, allowsHeredoc }: Position): string {
  const header = [checkedName(block.type), ...(block.labels ?? []).map(quote)].join(" ");
  const inner = { indent: indent + INDENT, allowsHeredoc };
  const argumentLines = Object.entries(block.arguments ?? {}).map(
    ([name, value]) => `${inner.indent}${checkedName(name)} = ${writeUnaligned(value, inner)}\n`,
  );
  const nested = (block.blocks ?? []).map((each) => `${inner.indent}${writeUnalignedBlock(each, inner)}\n`);
  const sections = [argumentLines.join(""), ...nested].filter((section) => section !== "");
  return sections.length === 0 ? `${header} {}` : `${header} {\n${sections.join("\n")}${indent}}`;
}

/** The text of a file of blocks, as `terraform fmt` leaves it. */
export function writeBlocks(blocks: readonly NewBlock[]): string {
  const top = { indent: "", allowsHeredoc: true };
  return aligned(blocks.map((block) => `${writeUnalignedBlock(block, top)}\n`).join("\n"));
}

/** A string made of text and of expressions. */
export function writeTemplate(pieces: readonly (string | { readonly expression: string })[]): string {
  const [only] = pieces;
  if (pieces.length === 1 && typeof only === "object") return only.expression;
  let written = "";
  let text = "";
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
