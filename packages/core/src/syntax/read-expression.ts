import * as char from "./characters.js";
import { readObject, readTuple } from "./read-collection.js";
import { readNumber, readSteps } from "./read-steps.js";
import { readHeredoc, readQuoted } from "./read-template.js";
import type { Scanner } from "./scanner.js";
import { literalNode } from "./literal-node.js";
import type { Call, Expression, Operator } from "./tree.js";

// prettier-ignore
const PRECEDENCE: Readonly<Record<Operator, number>> = {
  "||": 1, "&&": 2, "==": 3, "!=": 3, "<": 4, "<=": 4, ">": 4, ">=": 4, "+": 5, "-": 5, "*": 6, "/": 6, "%": 6,
};

/** Reads one expression of the native syntax. */
export function readExpression(scanner: Scanner): Expression {
  const first = readOperand(scanner);
  if (endsExpression(scanner.peek())) return first;
  const condition = readOperation(scanner, first, 1);
  if (!scanner.take(char.QUESTION)) return condition;
  const outer = scanner.enter(scanner.linesMatter);
  const whenTrue = readExpression(scanner);
  scanner.expect(char.COLON, "a colon and the conditional's second result");
  const whenFalse = readExpression(scanner);
  scanner.leave(outer);
  const { file, start } = condition;
  return { kind: "conditional", condition, whenTrue, whenFalse, file, start, end: whenFalse.end };
}

/** Most expressions are one operand, and one of these follows it. */
const endsExpression = (code: number): boolean =>
  code === char.NEWLINE || code === char.COMMA || code === char.CLOSE_BRACKET || code === char.CLOSE_BRACE;

function peekOperator(scanner: Scanner): Operator | undefined {
  const code = scanner.peek();
  if (code <= char.NEWLINE) return undefined;
  const next = scanner.text.charCodeAt(scanner.at + 1);
  switch (code) {
    case char.BAR:
      return next === code ? "||" : undefined;
    case char.AMPERSAND:
      return next === code ? "&&" : undefined;
    case char.EQUALS:
      return next === code ? "==" : undefined;
    case char.BANG:
      return next === char.EQUALS ? "!=" : undefined;
    case char.LESS:
      return next === char.EQUALS ? "<=" : "<";
    case char.GREATER:
      return next === char.EQUALS ? ">=" : ">";
    case char.PLUS:
      return "+";
    case char.MINUS:
      return "-";
    case char.STAR:
      return "*";
    case char.SLASH:
      return "/";
    case char.PERCENT:
      return "%";
    default:
      return undefined;
  }
}

function readOperation(scanner: Scanner, first: Expression, weakest: number): Expression {
  let operator = peekOperator(scanner);
  if (operator === undefined || PRECEDENCE[operator] < weakest) return first;
  const rest = [];
  let end = first.end;
  while (operator !== undefined && PRECEDENCE[operator] >= weakest) {
    scanner.at += operator.length;
    const operand = readOperation(scanner, readOperand(scanner), PRECEDENCE[operator] + 1);
    rest.push({ operator, operand });
    end = operand.end;
    operator = peekOperator(scanner);
  }
  return { kind: "operation", first, rest, file: scanner.file, start: first.start, end };
}

function readOperand(scanner: Scanner): Expression {
  const code = scanner.peek();
  const { file, at: start } = scanner;
  let source: Expression;
  if (code === char.QUOTE) source = readQuoted(scanner);
  else if (code === char.OPEN_BRACKET) source = readTuple(scanner);
  else if (code === char.OPEN_BRACE) source = readObject(scanner);
  else if (code === char.OPEN_PAREN) source = readParentheses(scanner);
  else if (code === char.LESS) source = readHeredoc(scanner);
  else if (char.isDigit(code)) source = readNumber(scanner);
  else if (code === char.MINUS || code === char.BANG) return readUnary(scanner, code === char.MINUS ? "-" : "!");
  else {
    const root = scanner.name("an expression");
    const end = scanner.at;
    const next = scanner.peek();
    if (next === char.OPEN_PAREN || (next === char.COLON && scanner.text.startsWith("::", scanner.at))) {
      source = readCall(scanner, root, start);
    } else if (root === "true" || root === "false" || root === "null") {
      source = literalNode(root === "null" ? null : root === "true", file, start, end);
    } else {
      const steps = readSteps(scanner);
      return { kind: "reference", root, steps, file, start, end: steps.at(-1)?.end ?? end };
    }
  }
  const next = scanner.peek();
  if (next !== char.DOT && next !== char.OPEN_BRACKET) return source;
  const steps = readSteps(scanner);
  const last = steps.at(-1);
  return last ? { kind: "traversal", source, steps, file, start, end: last.end } : source;
}

function readUnary(scanner: Scanner, operator: "-" | "!"): Expression {
  const start = scanner.at++;
  const outer = scanner.enter(scanner.linesMatter);
  const operand = readOperand(scanner);
  scanner.leave(outer);
  return { kind: "unary", operator, operand, file: scanner.file, start, end: operand.end };
}

function readParentheses(scanner: Scanner): Expression {
  const start = scanner.at++;
  const outer = scanner.enter(false);
  const inner = readExpression(scanner);
  scanner.expect(char.CLOSE_PAREN, "a closing parenthesis");
  scanner.leave(outer);
  return { kind: "wrapped", inner, file: scanner.file, start, end: scanner.at };
}

function readCall(scanner: Scanner, firstName: string, start: number): Call {
  let name = firstName;
  while (scanner.takeText("::")) {
    scanner.peek();
    name += `::${scanner.name("a function's name")}`;
  }
  scanner.expect(char.OPEN_PAREN, "the function's arguments in parentheses");
  const outer = scanner.enter(false);
  const args = [];
  let expands = false;
  while (scanner.peek() !== char.CLOSE_PAREN) {
    args.push(readExpression(scanner));
    if (scanner.take(char.COMMA)) continue;
    expands = scanner.takeText("...");
    break;
  }
  scanner.expect(char.CLOSE_PAREN, expands ? "a closing parenthesis" : "a comma or a closing parenthesis");
  scanner.leave(outer);
  return { kind: "call", name, args, expands, file: scanner.file, start, end: scanner.at };
}
