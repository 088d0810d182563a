import { argument } from "../config/body.js";
import { remember } from "../source/once.js";
import { childPath, joinPath } from "../source/path.js";
import { formatPlace } from "../source/span.js";
import type { Block } from "../syntax/tree.js";
import type { Value } from "../value/value.js";
import { readText } from "./cache.js";
import type { Checkout } from "./checkout.js";
import type { ConfigFile } from "./config-file.js";
import { Configuration } from "./configuration.js";
import { STACK_FILE, STACK_FOLDER } from "./file-names.js";
import { isLocal } from "./module-source.js";
import { Reading, type Invocation } from "./reading.js";
import { flagOf, textOf } from "./values.js";

/** What a `unit` or `stack` block of a stack copies. */
export interface StackCopy {
  readonly isStack: boolean;
  /** Where the copy is put. */
  readonly folder: string;
  /** The folder that it is copied from, where that is at hand. */
  readonly origin: string | undefined;
  /** Why it cannot be read before it is generated, as a clause. */
  readonly obstacle: string | undefined;
  readonly values: Value | undefined;
}

/** A `terragrunt.stack.hcl`. */
export interface Stack {
  readonly reading: Reading;
  /** By their folders. */
  readonly copies: ReadonlyMap<string, StackCopy>;
}

function findOrigin(file: ConfigFile, block: Block): Pick<StackCopy, "origin" | "obstacle"> {
  const { checkout } = file.configuration.reading;
  const lacking = (clause: string) => ({
    origin: undefined,
    obstacle: `the source at ${formatPlace(block)} ${clause}`,
  });
  const source = textOf(file.argument(block, "source"));
  if (source === undefined) return lacking("is not known");
  if (!isLocal(source)) return lacking("is remote");
  const origin = checkout.resolve(file.directory, source);
  const hasFile = block.type === "stack" ? checkout.entryIn(origin, STACK_FILE) : checkout.unitFileIn(origin);
  return hasFile ? { origin, obstacle: undefined } : lacking(`names no ${block.type} that is at hand`);
}

function readCopy(file: ConfigFile, block: Block): StackCopy {
  const { checkout } = file.configuration.reading;
  const path = textOf(file.argument(block, "path"));
  const isBeside = flagOf(file.argument(block, "no_dot_terragrunt_stack"), false);
  const parent = isBeside ? file.directory : childPath(file.directory, STACK_FOLDER);
  const { origin, obstacle } = findOrigin(file, block);
  // A block within it may add files to the copy.
  const isPlain = path !== undefined && isBeside !== undefined && block.blocks.length === 0;
  const values = argument(block, "values");
  return {
    isStack: block.type === "stack",
    folder: checkout.resolve(parent, path ?? block.labels[0] ?? ""),
    origin,
    obstacle: obstacle ?? (isPlain ? undefined : `what ${formatPlace(block)} copies is not known`),
    values: values && file.evaluate(values),
  };
}

function readStack(checkout: Checkout, invocation: Invocation, directory: string): Stack | undefined {
  const path = childPath(directory, STACK_FILE);
  const parsed = checkout.entryIn(directory, STACK_FILE)?.kind === "file" ? checkout.parse(path) : undefined;
  if (!parsed) return undefined;
  const reading = new Reading(checkout, invocation, directory, () => "unseen");
  const { own } = new Configuration(reading, parsed, path);
  const blocks = parsed.diagnostics.length > 0 ? [] : [...own.blocks("unit"), ...own.blocks("stack")];
  const copies = blocks.map((block) => readCopy(own, block));

  // The units that we cannot tell of get one folder between them.
  const isWhole = parsed.diagnostics.length === 0 && own.blocks("include").length === 0;
  if (!isWhole && !checkout.loader.isOnDisk(childPath(directory, STACK_FOLDER))) {
    const folder = childPath(directory, `${STACK_FOLDER}/*`);
    const obstacle = `${parsed.file.path} ${parsed.diagnostics.length > 0 ? "does not parse" : "includes another file"}`;
    copies.push({ isStack: false, folder, origin: undefined, obstacle, values: undefined });
  }
  return { reading, copies: new Map(copies.map((copy) => [copy.folder, copy])) };
}

const stacks = new WeakMap<Invocation, Map<string, Stack | undefined>>();

/** The stack in a folder, if there is one. */
export function stackIn(checkout: Checkout, invocation: Invocation, directory: string): Stack | undefined {
  const known = remember(stacks, invocation, () => new Map<string, Stack | undefined>());
  return remember(known, directory, () => readStack(checkout, invocation, directory));
}

/** Advice to run `terragrunt stack COMMAND` for a copy whose folder does not exist yet. */
export function runInStack(checkout: Checkout, copy: string, command: string): string {
  const top = checkout.ungenerated.get(copy)?.top ?? ".";
  return `Run \`terragrunt stack ${command}\`${top === "." ? "" : ` in ${top}`}, and check again.`;
}

/** The folder that a stack copies a unit from, where the unit is such a copy and that folder is at hand. */
export function originOf({ checkout, invocation, unit }: Reading): string | undefined {
  const copies = checkout.upwards(unit).find((each) => checkout.absolute(each).endsWith(`/${STACK_FOLDER}`));
  return copies && stackIn(checkout, invocation, checkout.resolve(copies, ".."))?.copies.get(unit)?.origin;
}

/** The file that the user edits: for a stack's copy of a file, the original, as long as the two are alike. */
export function editedPath(reading: Reading, path: string): string {
  const { checkout, unit } = reading;
  const origin = checkout.absolute(path).includes(`/${STACK_FOLDER}/`) ? originOf(reading) : undefined;
  if (origin === undefined) return path;
  const original = joinPath(origin, checkout.between(unit, path));
  const isAlike =
    checkout.entry(original)?.kind === "file" && readText(checkout, original) === readText(checkout, path);
  return isAlike ? original : path;
}
