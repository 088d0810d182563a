import * as char from "./characters.js";
import { readExpression } from "./read-expression.js";
import type { Scanner } from "./scanner.js";
import type { NumberLiteral, Step } from "./tree.js";

const NUMBER_PART = /\d+|\.+(?=\d|[eE][+-]?\d)|[eE][+-]?\d/y;
const WELL_FORMED = /^\d+(?:\.\d*)?(?:[eE][+-]?\d+)?$/;

/** Reads a number. Like the engine, it takes all of `1.2.3` and then refuses it. */
export function readNumber(scanner: Scanner): NumberLiteral {
  const { file, at: start } = scanner;
  NUMBER_PART.lastIndex = start;
  while (NUMBER_PART.test(scanner.text)) scanner.at = NUMBER_PART.lastIndex;
  const text = scanner.text.slice(start, scanner.at);
  if (!WELL_FORMED.test(text)) scanner.fail("This is not a valid number.", start, scanner.at);
  return { kind: "number", text, file, start, end: scanner.at };
}

const atEllipsis = ({ text, at }: Scanner): boolean =>
  text.charCodeAt(at + 1) === char.DOT && text.startsWith("...", at);

/** Reads the attributes, indexes and splats after a term. */
export function readSteps(scanner: Scanner): Step[] {
  const steps: Step[] = [];
  for (let code = scanner.peek(); ; code = scanner.peek()) {
    if (code === char.OPEN_BRACKET) {
      scanner.at++;
      steps.push(scanner.take(char.STAR) ? readSplat(scanner) : readIndex(scanner));
    } else if (code === char.DOT && !atEllipsis(scanner)) {
      scanner.at++;
      const next = scanner.peek();
      steps.push(next === char.STAR ? readLegacySplat(scanner) : readAfterDot(scanner, next));
    } else {
      // A list that has grown keeps room for sixteen more. A copy does not, and the tree lives long.
      return steps.slice();
    }
  }
}

function readAfterDot(scanner: Scanner, code: number): Step {
  if (!char.isDigit(code)) {
    return { kind: "attribute", name: scanner.name("an attribute's name after the dot"), end: scanner.at };
  }
  const key = readNumber(scanner);
  if (key.text.includes(".")) scanner.fail("Two indexes in a row need brackets, as in [0][1].", key.start, key.end);
  return { kind: "index", key, end: key.end };
}

function readIndex(scanner: Scanner): Step {
  const outer = scanner.enter(false);
  const key = readExpression(scanner);
  scanner.expect(char.CLOSE_BRACKET, "a closing bracket after the index");
  scanner.leave(outer);
  return { kind: "index", key, end: scanner.at };
}

/** `[*]` applies all the steps after it to each element. */
function readSplat(scanner: Scanner): Step {
  scanner.expect(char.CLOSE_BRACKET, "a closing bracket after the star");
  const end = scanner.at;
  const outer = scanner.enter(scanner.linesMatter);
  const steps = readSteps(scanner);
  scanner.leave(outer);
  return { kind: "splat", steps, end: steps.at(-1)?.end ?? end };
}

/** `.*` applies only the dotted steps after it to each element. */
function readLegacySplat(scanner: Scanner): Step {
  const end = ++scanner.at;
  const steps = [];
  while (scanner.peek() === char.DOT && !atEllipsis(scanner)) {
    scanner.at++;
    const next = scanner.peek();
    if (next === char.STAR) scanner.fail("A splat within a splat needs brackets, as in [*].");
    steps.push(readAfterDot(scanner, next));
  }
  return { kind: "splat", steps, end: steps.at(-1)?.end ?? end };
}
