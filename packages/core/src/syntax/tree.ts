import type { Span } from "../source/span.js";
import type { Value } from "../value/value.js";

/** The arguments and blocks of a file or a block, in source order. */
export interface Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

/** `name = expression`. */
export interface Attribute extends Span {
  readonly name: string;
  readonly expression: Expression;
}

/** A block. Its span is its header: the type and the labels. */
export interface Block extends Span, Body {
  readonly type: string;
  readonly labels: readonly string[];
  /** The offset of its opening brace. */
  readonly open: number;
  /** The offset of its closing brace. A block that is never closed has that of its opening one. */
  readonly close: number;
}

/** A comment with its marks, and without the end of its line. `commentsIn` gives those of a file. */
export interface Comment extends Span {
  readonly kind: "line" | "inline";
}

/** A string, bool or null written out. A quoted string or heredoc with no interpolation is one too. */
export interface Literal extends Span {
  readonly kind: "literal";
  readonly value: string | boolean | null;
}

/** A number, as it is written. */
export interface NumberLiteral extends Span {
  readonly kind: "number";
  readonly text: string;
}

/** `.name`, `[key]` (also the legacy `.0`), or a splat with the steps that it applies to each element. */
export type Step =
  | { readonly kind: "attribute"; readonly name: string; readonly end: number }
  | { readonly kind: "index"; readonly key: Expression; readonly end: number }
  | { readonly kind: "splat"; readonly steps: readonly Step[]; readonly end: number };

/** A name and the steps after it, such as `var.zones[0]`. */
export interface Reference extends Span {
  readonly kind: "reference";
  readonly root: string;
  readonly steps: readonly Step[];
}

/** Steps after anything but a name, such as `values(x)[0]`. */
export interface Traversal extends Span {
  readonly kind: "traversal";
  readonly source: Expression;
  readonly steps: readonly Step[];
}

export interface Tuple extends Span {
  readonly kind: "tuple";
  readonly items: readonly Expression[];
}

/** A key that is a bare name is a literal here. */
export interface ObjectConstructor extends Span {
  readonly kind: "object";
  readonly entries: readonly { readonly key: Expression; readonly value: Expression }[];
}

export interface Call extends Span {
  readonly kind: "call";
  /** With its namespace, as in `provider::aws::arn_parse`. */
  readonly name: string;
  readonly args: readonly Expression[];
  /** Whether the last argument is followed by `...`. */
  readonly expands: boolean;
}

/** An expression in parentheses, or a string that is one interpolation and nothing else. */
export interface Wrapped extends Span {
  readonly kind: "wrapped";
  readonly inner: Expression;
}

/** A string of several parts. An `if` directive is a conditional here, and a `for` directive a loop that joins. */
export interface Template extends Span {
  readonly kind: "template";
  readonly parts: readonly Expression[];
}

export interface Unary extends Span {
  readonly kind: "unary";
  readonly operator: "-" | "!";
  readonly operand: Expression;
}

export type Operator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/** Binary operations that apply from left to right. It is flat, so a long chain needs no deep recursion. */
export interface Operation extends Span {
  readonly kind: "operation";
  readonly first: Expression;
  readonly rest: readonly { readonly operator: Operator; readonly operand: Expression }[];
}

export interface Conditional extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** A `for` expression or directive. */
export interface Loop extends Span {
  readonly kind: "for";
  /** `groups` is an object whose value is followed by `...`, and `string` is a directive in a template. */
  readonly yields: "tuple" | "object" | "groups" | "string";
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly filter: Expression | undefined;
}

/** A JSON string that is no valid template. The engine objects only if it evaluates the string. */
export interface Malformed extends Span {
  readonly kind: "malformed";
  readonly message: string;
}

/** A value that was worked out elsewhere, as where Terragrunt writes one that we do not know into a file. */
export interface Given extends Span {
  readonly kind: "given";
  readonly value: Value;
}

/** An expression of the native syntax, or of the JSON syntax. */
export type Expression =
  | Literal
  | NumberLiteral
  | Reference
  | Traversal
  | Tuple
  | ObjectConstructor
  | Call
  | Wrapped
  | Template
  | Unary
  | Operation
  | Conditional
  | Loop
  | Malformed
  | Given;
