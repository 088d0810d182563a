import { inspect as inspectWith, type Files, type Inspection, type Options } from "@tfcustoms/core";
import { packs } from "../packages/cli/src/shipped-packs.js";

export * from "@tfcustoms/core";
export * from "../packages/cli/src/shipped-packs.js";

/** Core's `inspect` with the packs that ship with tfcustoms. Those in `options.packs` are added, or replace one of the same name. */
export const inspect = (files: Files, options: Options = {}): Inspection =>
  inspectWith(files, { ...options, packs: [...packs, ...(options.packs ?? [])] });
