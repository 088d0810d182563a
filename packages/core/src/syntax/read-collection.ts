import * as char from "./characters.js";
import { readExpression } from "./read-expression.js";
import type { Scanner } from "./scanner.js";
import { literalNode } from "./literal-node.js";
import type { Expression, Loop } from "./tree.js";

/** Reads a tuple, or a `for` expression in brackets. */
export function readTuple(scanner: Scanner): Expression {
  const start = scanner.at++;
  const outer = scanner.enter(false);
  if (scanner.takeKeyword("for")) return readLoop(scanner, start, char.CLOSE_BRACKET, outer);
  const items = [];
  while (scanner.peek() !== char.CLOSE_BRACKET) {
    items.push(readExpression(scanner));
    if (!scanner.take(char.COMMA)) break;
  }
  if (scanner.peek() === char.END) scanner.fail("This bracket is never closed.", start);
  scanner.expect(char.CLOSE_BRACKET, "a comma or a closing bracket");
  scanner.leave(outer);
  return { kind: "tuple", items, file: scanner.file, start, end: scanner.at };
}

/** Reads an object, or a `for` expression in braces. */
export function readObject(scanner: Scanner): Expression {
  const start = scanner.at++;
  const outer = scanner.enter(false);
  if (scanner.takeKeyword("for")) return readLoop(scanner, start, char.CLOSE_BRACE, outer);
  scanner.linesMatter = true;
  const entries = [];
  for (let code = scanner.peekPastLines(); code !== char.CLOSE_BRACE; code = scanner.peekPastLines()) {
    if (code === char.END) scanner.fail("This brace is never closed.", start);
    const key = asKey(readExpression(scanner));
    if (!scanner.take(char.EQUALS)) scanner.expect(char.COLON, "an equals sign after the key");
    entries.push({ key, value: readExpression(scanner) });
    const next = scanner.peek();
    if (next === char.COMMA || next === char.NEWLINE) scanner.at++;
    else if (next !== char.CLOSE_BRACE) scanner.unexpected("a comma, a new line or a closing brace");
  }
  scanner.leave(outer);
  return { kind: "object", entries, file: scanner.file, start, end: ++scanner.at };
}

function asKey(key: Expression): Expression {
  const { file, start, end } = key;
  if (key.kind === "reference" && key.steps.length === 0) return literalNode(key.root, file, start, end);
  if (key.kind !== "literal" || typeof key.value === "string") return key;
  return literalNode(String(key.value), file, start, end);
}

/** Reads `key, value in collection`, which `for` expressions and directives share. */
export function readLoopHead(scanner: Scanner): Pick<Loop, "keyName" | "valueName" | "collection"> {
  scanner.peek();
  let keyName: string | undefined;
  let valueName = scanner.name('a name after "for"');
  if (scanner.take(char.COMMA)) {
    scanner.peek();
    keyName = valueName;
    valueName = scanner.name("a second name after the comma");
  }
  if (!scanner.takeKeyword("in")) scanner.unexpected('"in" after the names');
  return { keyName, valueName, collection: readExpression(scanner) };
}

function readLoop(scanner: Scanner, start: number, closer: number, outer: boolean): Loop {
  const { keyName, valueName, collection } = readLoopHead(scanner);
  scanner.expect(char.COLON, "a colon after the collection");
  let yields: Loop["yields"] = "tuple";
  let key: Expression | undefined;
  let value = readExpression(scanner);
  if (closer === char.CLOSE_BRACE) {
    if (!scanner.takeText("=>")) scanner.unexpected('"=>" between the key and the value');
    key = value;
    value = readExpression(scanner);
    yields = scanner.takeText("...") ? "groups" : "object";
  }
  const filter = scanner.takeKeyword("if") ? readExpression(scanner) : undefined;
  scanner.expect(closer, 'the end of the "for" expression');
  scanner.leave(outer);
  const { file, at: end } = scanner;
  return { kind: "for", yields, keyName, valueName, collection, key, value, filter, file, start, end };
}
