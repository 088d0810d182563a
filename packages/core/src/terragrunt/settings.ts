import { argument } from "../config/body.js";
import type { Span } from "../source/span.js";
import type { Block, Expression } from "../syntax/tree.js";
import type { Value } from "../value/value.js";
import type { ConfigFile } from "./config-file.js";
import { member } from "./values.js";

/** The arguments of a block such as `generate`, which may also be written as an object. */
export interface Settings {
  readonly at: Span;
  get(name: string): Value | undefined;
  /** The argument's expression, where it is written out in a block. */
  written(name: string): { readonly expression: Expression; readonly file: ConfigFile } | undefined;
}

export const blockSettings = (file: ConfigFile, block: Block): Settings => ({
  at: block,
  get: (name) => file.argument(block, name),
  written(name) {
    const expression = argument(block, name);
    return expression && { expression, file };
  },
});

export const objectSettings = (object: Value, at: Span): Settings => ({
  at,
  get: (name) => member(object, name),
  written: () => undefined,
});

/** The place of an argument, or else of its block. */
export const placeOf = (settings: Settings, name: string): Span => settings.written(name)?.expression ?? settings.at;
