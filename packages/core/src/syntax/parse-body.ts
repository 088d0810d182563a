import type { Diagnostic } from "../source/diagnostic.js";
import type { SourceFile } from "../source/span.js";
import { BodyBuilder } from "./body-builder.js";
import * as char from "./characters.js";
import { readExpression } from "./read-expression.js";
import { readQuoted } from "./read-template.js";
import { diagnosticOf, Scanner } from "./scanner.js";
import type { Body } from "./tree.js";

/** A line that starts a block with no indent, and so most likely at the top level. */
const TOP_LEVEL_BLOCK = /^[a-z_]+[ \t][^\n={]{0,400}\{/gm;
/** More faults than this say that the file is something else altogether. */
const MOST_FAULTS = 100;

/** Parses a file in the native syntax. After a fault it goes on at the next top-level block. */
export function parseBody(file: SourceFile): { body: Body; diagnostics: Diagnostic[] } {
  const scanner = new Scanner(file);
  const diagnostics: Diagnostic[] = [];
  const body = new BodyBuilder(diagnostics);
  if (file.text.startsWith("\ufeff")) scanner.at = 1;
  for (let faults = 0; faults < MOST_FAULTS;) {
    try {
      const code = scanner.peekPastLines();
      if (code === char.END) break;
      // After a fault, a stray brace most likely closes the block that was abandoned.
      if (code === char.CLOSE_BRACE && faults > 0) scanner.at++;
      else readItem(scanner, body);
    } catch (error) {
      const diagnostic = diagnosticOf(error);
      diagnostics.push(diagnostic);
      faults++;
      TOP_LEVEL_BLOCK.lastIndex = Math.max(scanner.at, diagnostic.at.start + 1);
      scanner.at = TOP_LEVEL_BLOCK.exec(file.text)?.index ?? file.text.length;
      scanner.depth = 0;
      scanner.linesMatter = true;
    }
  }
  return { body: { attributes: body.attributes, blocks: body.blocks }, diagnostics };
}

function readItem(scanner: Scanner, body: BodyBuilder): void {
  const start = scanner.at;
  const name = scanner.name("an argument or a block");
  const end = scanner.at;
  if (scanner.take(char.EQUALS)) readAttribute(scanner, body, name, start);
  else readBlock(scanner, body, name, start, end);
  const next = scanner.peek();
  if (next === char.COMMA) scanner.fail("Arguments are separated by new lines, not by commas.");
  if (next !== char.NEWLINE && next !== char.END) scanner.unexpected("a new line");
}

function readAttribute(scanner: Scanner, body: BodyBuilder, name: string, start: number): void {
  const expression = readExpression(scanner);
  body.add({ name, expression, file: scanner.file, start, end: expression.end });
}

function readBlock(scanner: Scanner, parent: BodyBuilder, type: string, start: number, typeEnd: number): void {
  const labels: string[] = [];
  let end = typeEnd;
  for (let code = scanner.peek(); code !== char.OPEN_BRACE; code = scanner.peek()) {
    const expected = labels.length > 0 ? "a label or an opening brace" : "an equals sign or an opening brace";
    labels.push(code === char.QUOTE ? readLabel(scanner) : scanner.name(expected));
    end = scanner.at;
  }
  const opened = scanner.at++;
  const body = new BodyBuilder(parent.diagnostics);
  const block = {
    type,
    labels,
    attributes: body.attributes,
    blocks: body.blocks,
    file: scanner.file,
    start,
    end,
    open: opened,
    close: opened,
  };
  parent.blocks.push(block);
  const outer = scanner.enter(true);
  const first = scanner.peek();
  if (first === char.NEWLINE || first === char.END || first === char.CLOSE_BRACE) {
    for (let code = scanner.peekPastLines(); code !== char.CLOSE_BRACE; code = scanner.peekPastLines()) {
      if (code === char.END) scanner.fail("This block is never closed.", opened);
      readItem(scanner, body);
    }
  } else {
    const nameStart = scanner.at;
    const name = scanner.name("an argument or a new line");
    scanner.expect(char.EQUALS, "an equals sign: a block on one line holds only one argument");
    readAttribute(scanner, body, name, nameStart);
  }
  scanner.expect(char.CLOSE_BRACE, "a closing brace: a block on one line holds only one argument");
  block.close = scanner.at - 1;
  // A copy has no spare room, which is most of a short list.
  block.attributes = body.attributes.slice();
  scanner.leave(outer);
}

function readLabel(scanner: Scanner): string {
  const label = readQuoted(scanner);
  if (label.kind === "literal") return String(label.value);
  return scanner.fail("A block's label cannot hold a template sequence.", label.start, label.end);
}
