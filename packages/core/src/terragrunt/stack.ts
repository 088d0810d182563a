import { remember } from "../source/once.js";
import { childPath, joinPath } from "../source/path.js";
import { readText } from "./cache.js";
import type { Checkout } from "./checkout.js";
import { Configuration } from "./configuration.js";
import { Reading, type Invocation } from "./reading.js";
import { STACK_FOLDER } from "./file-names.js";
import { textOf } from "./values.js";

const originsByStack = new WeakMap<Checkout, Map<string, ReadonlyMap<string, string>>>();

/** The folders that the units of a stack are copied from, by the folders of the copies. */
function readOrigins(checkout: Checkout, invocation: Invocation, stack: string): Map<string, string> {
  const origins = new Map<string, string>();
  const path = childPath(stack, "terragrunt.stack.hcl");
  const parsed = checkout.parse(path);
  if (!parsed) return origins;
  const { own } = new Configuration(new Reading(checkout, invocation, stack, () => "unseen"), parsed, path);
  for (const block of own.blocks("unit")) {
    const source = textOf(own.argument(block, "source"));
    const target = textOf(own.argument(block, "path"));
    if (source === undefined || target === undefined) continue;
    origins.set(checkout.resolve(childPath(stack, STACK_FOLDER), target), checkout.resolve(stack, source));
  }
  return origins;
}

/** The file that the user edits: for a stack's copy of a file, the original, as long as the two are alike. */
export function editedPath(reading: Reading, path: string): string {
  const { checkout, invocation, unit } = reading;
  if (!checkout.absolute(path).includes(`/${STACK_FOLDER}/`)) return path;
  const copies = checkout.upwards(unit).find((each) => checkout.absolute(each).endsWith(`/${STACK_FOLDER}`));
  if (copies === undefined) return path;
  const stack = checkout.resolve(copies, "..");
  const known = remember(originsByStack, checkout, () => new Map<string, ReadonlyMap<string, string>>());
  const origin = remember(known, stack, () => readOrigins(checkout, invocation, stack)).get(unit);
  if (origin === undefined) return path;
  const original = joinPath(origin, checkout.between(unit, path));
  const isAlike =
    checkout.entry(original)?.kind === "file" && readText(checkout, original) === readText(checkout, path);
  return isAlike ? original : path;
}
