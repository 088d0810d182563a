import { INSPECT } from "../source/inspect.js";
import type { SourceFile } from "../source/span.js";
import type { Literal } from "./tree.js";

/** Any literal may be a secret, so one that is logged or turned into JSON, alone or in its block, hides its value. */
class LiteralNode implements Literal {
  readonly kind = "literal";

  constructor(
    readonly value: Literal["value"],
    readonly file: SourceFile,
    readonly start: number,
    readonly end: number,
  ) {}

  toJSON(): object {
    return { kind: this.kind, file: this.file, start: this.start, end: this.end };
  }

  [INSPECT](): object {
    return this.toJSON();
  }
}

/** The node of a string, bool or null that is written out. */
export const literalNode = (value: Literal["value"], file: SourceFile, start: number, end: number): Literal =>
  new LiteralNode(value, file, start, end);
