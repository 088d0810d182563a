import { inspect as inspectWith, type Files, type Inspection, type Options, type Pack } from "@tfcustoms/core";
import { akeyless } from "@tfcustoms/rules-akeyless";
import { aws } from "@tfcustoms/rules-aws";
import { google } from "@tfcustoms/rules-google";

export * from "@tfcustoms/core";
export { akeyless, aws, google };

/** The packs that ship with tfcustoms. */
export const packs: readonly Pack[] = [aws, google, akeyless];

/** Core's `inspect` with the packs that ship with tfcustoms. Those in `options.packs` are added, or replace one of the same name. */
export const inspect = (files: Files, options: Options = {}): Inspection =>
  inspectWith(files, { ...options, packs: [...packs, ...(options.packs ?? [])] });
