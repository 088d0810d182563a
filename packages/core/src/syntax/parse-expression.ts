import type { Diagnostic } from "../source/diagnostic.js";
import type { SourceFile, Span } from "../source/span.js";
import { END } from "./characters.js";
import { readExpression } from "./read-expression.js";
import { readBareTemplate } from "./read-template.js";
import { diagnosticOf, Scanner } from "./scanner.js";
import type { Expression } from "./tree.js";

function readWhole(scanner: Scanner): Expression {
  scanner.linesMatter = false;
  const expression = readExpression(scanner);
  if (scanner.peek() !== END) scanner.unexpected("the end of the expression");
  return expression;
}

/** Parses a text that is one expression, such as the value of `-var`. */
export function parseExpression(file: SourceFile): { expression: Expression | undefined; diagnostics: Diagnostic[] } {
  try {
    return { expression: readWhole(new Scanner(file)), diagnostics: [] };
  } catch (error) {
    return { expression: undefined, diagnostics: [diagnosticOf(error)] };
  }
}

/** The expression that starts at an offset of a file, whatever follows it. Undefined where none parses there. */
export function parseExpressionAt(file: SourceFile, offset: number): Expression | undefined {
  const scanner = new Scanner(file);
  scanner.at = offset;
  try {
    return readExpression(scanner);
  } catch (error) {
    diagnosticOf(error);
    return undefined;
  }
}

/** The expression that a string spells, as in `"aws.west"` or `"${aws_vpc.main}"`. Anything else is unchanged. */
export function unquote(expression: Expression): Expression {
  if (expression.kind === "wrapped") return expression.inner;
  if (expression.kind !== "literal" || typeof expression.value !== "string") return expression;
  const content = parseWithin(expression.value, expression, readWhole);
  return content.kind === "malformed" ? expression : content;
}

/** Parses text as a template. Its spans lie within `origin`, the string or the call that the text comes from. */
export function parseTemplate(text: string, origin: Span): Expression {
  const { file, start, end } = origin;
  return { ...parseWithin(text, origin, readBareTemplate), file, start, end };
}

function parseWithin(text: string, origin: Span, read: (scanner: Scanner) => Expression): Expression {
  try {
    const expression = read(new Scanner(origin.file, text, origin));
    relocate(expression, origin, origin.end - origin.start === text.length + 2);
    return expression;
  } catch (error) {
    const { file, start, end } = origin;
    return { kind: "malformed", message: diagnosticOf(error).message, file, start, end };
  }
}

/** Moves a fresh tree's offsets into a string. Where escapes have shifted them, each node spans the whole string. */
function relocate(node: object, origin: Span, verbatim: boolean): void {
  const fields = node as Record<string, unknown>;
  for (const [name, field] of Object.entries(fields)) {
    if (typeof field === "number" && (name === "start" || name === "end")) {
      fields[name] = verbatim ? origin.start + 1 + field : origin[name];
    } else if (typeof field === "object" && field !== null && name !== "file") {
      relocate(field, origin, verbatim);
    }
  }
}
