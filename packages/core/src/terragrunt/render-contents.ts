import { checkLength, COST, spend } from "../evaluate/budget.js";
import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import { passScope } from "../evaluate/loop.js";
import type { Scope } from "../evaluate/scope.js";
import { remember } from "../source/once.js";
import { sourceFile, type SourceFile, type Span } from "../source/span.js";
import { decodeText } from "../source/text.js";
import { parseTemplate } from "../syntax/parse-expression.js";
import type { Call, Expression, Literal, Loop } from "../syntax/tree.js";
import { sortedEntries } from "../value/inspect.js";
import { isMapping, isSequence, numberValue, SECRET, stringValue, withMarks, type Value } from "../value/value.js";
import type { ConfigFile } from "./config-file.js";
import { member, textOf, unseen } from "./values.js";

/** A stretch of generated text, from an offset to the next stretch, and where it comes from. */
export interface Stretch {
  readonly offset: number;
  readonly origin: Span;
  /** The text stands there as it is. Otherwise an expression there makes it. */
  readonly isVerbatim: boolean;
}

/** The text of a generated file. A value that is unknown or secret stands in it as a placeholder. */
export interface Contents {
  readonly text: string;
  readonly stretches: readonly Stretch[];
  /** By the number in the placeholder. */
  readonly withheld: readonly Value[];
}

/** It reads as a name, so the text parses with it in a string and in place of a value. */
export const PLACEHOLDER = /tfcustoms_withheld_(\d+)_/;

/** Text up to anything that is escaped in a string or heredoc, or else that one character. */
const UNESCAPED = /[^\s"\\$%][^\r\n\t"\\$%]*|\S/g;

/** A file that is written as it is, or rendered. */
interface Template {
  readonly file: SourceFile;
  parsed?: Expression;
}

const templates = new WeakMap<Uint8Array, Template>();

/** Evaluates a template part by part, so that one unknown value spoils only its own place. */
class Renderer implements Contents {
  text = "";
  readonly stretches: Stretch[] = [];
  readonly withheld: Value[] = [];

  constructor(private readonly file: ConfigFile) {}

  render(node: Expression, scope: Scope): void {
    spend(scope.host, COST.expression, node);
    if (node.kind === "literal") this.writeLiteral(node);
    else if (node.kind === "template") for (const part of node.parts) this.render(part, scope);
    else if (node.kind === "wrapped") this.render(node.inner, scope);
    else if (!this.renderWithin(node, scope)) this.writeValue(valueOf(node, scope), node);
  }

  writeValue(value: Value, origin: Span): void {
    const text = value.marks & SECRET ? undefined : textOf(value);
    this.stretches.push({ offset: this.text.length, origin, isVerbatim: false });
    this.append(text ?? `tfcustoms_withheld_${this.withheld.length}_`, origin);
    if (text === undefined) this.withheld.push(value);
  }

  private append(text: string, at: Span): void {
    checkLength(this.text.length + text.length, at);
    this.text += text;
  }

  /** Goes into a directive or a template file. False where the expression is neither, or its course is unknown. */
  private renderWithin(node: Expression, scope: Scope): boolean {
    if (node.kind === "for") return node.yields === "string" && this.renderLoop(node, scope);
    if (node.kind === "call")
      return (node.name === "file" || node.name === "templatefile") && this.renderFile(node, scope);
    if (node.kind !== "conditional") return false;
    const condition = textOf(valueOf(node.condition, scope));
    if (condition !== undefined) this.render(condition === "true" ? node.whenTrue : node.whenFalse, scope);
    return condition !== undefined;
  }

  private renderLoop(node: Loop, scope: Scope): boolean {
    const collection = valueOf(node.collection, scope);
    const pass = (key: Value, value: Value): void => {
      this.render(
        node.value,
        passScope(scope, node, withMarks(key, collection.marks), withMarks(value, collection.marks)),
      );
    };
    if (isMapping(collection)) for (const [key, value] of sortedEntries(collection)) pass(stringValue(key), value);
    if (!isSequence(collection)) return isMapping(collection);
    for (const [index, item] of collection.items.entries())
      pass(collection.kind === "set" ? item : numberValue(index), item);
    return true;
  }

  private renderFile(node: Call, scope: Scope): boolean {
    const [path, variables] = node.args.map((arg) => valueOf(arg, scope));
    const given = textOf(path);
    const bytes = given === undefined ? "missing" : scope.host.readFile(given, node);
    if (given === undefined || bytes === "missing" || "cause" in bytes) return false;
    const { checkout } = this.file.configuration.reading;
    const template = remember(templates, bytes, (): Template => ({
      file: sourceFile(checkout.resolve(this.file.directory, given), decodeText(bytes)),
    }));
    const { file } = template;
    const whole = { file, start: 0, end: file.text.length };
    spend(scope.host, file.text.length, node);
    if (node.name === "file") {
      this.stretches.push({ offset: this.text.length, origin: whole, isVerbatim: true });
      this.append(file.text, node);
      return true;
    }
    // These offsets stand for the quotes that a template file lacks, so that its parts keep their own places.
    template.parsed ??= parseTemplate(file.text, { file, start: -1, end: file.text.length + 1 });
    this.render(
      { ...template.parsed, ...whole },
      { ...scope, resolve: ({ root }) => ({ value: member(variables, root) ?? FAILED, used: 0 }) },
    );
    return true;
  }

  /** Indentation and escapes set the text apart from its source, so each piece is sought there. */
  private writeLiteral(node: Literal): void {
    const { file } = node;
    const text = String(node.value);
    const source = file.text.slice(node.start, node.end);
    let cursor = source.startsWith("<<") ? source.indexOf("\n") : 0;
    for (const { 0: piece, index } of text.matchAll(UNESCAPED)) {
      const found = source.indexOf(piece, cursor);
      const offset = this.text.length + index;
      if (found < 0) {
        this.stretches.push({ offset, origin: node, isVerbatim: false });
        break;
      }
      cursor = found + piece.length;
      this.stretches.push({
        offset,
        origin: { file, start: node.start + found, end: node.start + cursor },
        isVerbatim: true,
      });
    }
    this.append(text, node);
  }
}

const FAILED = unseen("an expression in a generate block fails");

/** The fault of an expression is on record already, since the whole of `contents` has been evaluated. */
function valueOf(node: Expression, scope: Scope): Value {
  const value = attempt(node, scope);
  return value instanceof ExpressionError ? FAILED : value;
}

/** The text that `contents` gives. */
export function renderContents(expression: Expression, file: ConfigFile): Contents {
  const renderer = new Renderer(file);
  renderer.render(expression, file.scope);
  return renderer;
}

/** A text that is not written out anywhere. */
export const plainContents = (text: string, origin: Span): Contents => ({
  text,
  stretches: [{ offset: 0, origin, isVerbatim: false }],
  withheld: [],
});
