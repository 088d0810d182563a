import { isConfigFile } from "../config/module-loader.js";
import { childPath } from "../source/path.js";
import { readText } from "./cache.js";
import { isUnitFile } from "./file-names.js";
import type { Reading } from "./reading.js";
import { originOf } from "./stack.js";

/** The files of a unit whose copy in a generated stack is not what generating the stack again would make. */
export function findOutdatedCopies(reading: Reading): string[] {
  const { checkout, unit } = reading;
  const origin = checkout.ungenerated.has(unit) ? undefined : originOf(reading);
  if (origin === undefined) return [];
  return checkout
    .list(origin)
    .filter((entry) => isConfigFile(entry) || isUnitFile(entry))
    .filter(({ name }) => readText(checkout, childPath(origin, name)) !== readText(checkout, childPath(unit, name)))
    .map(({ name }) => childPath(origin, name));
}
