import type { Shell } from "../address/shell.js";
import type { RuleOptions } from "../pack/rule-options.js";
import type { Severity } from "../pack/rule.js";
import { unknownRule } from "../pack/validate-packs.js";
import { parseDocument } from "../source/document.js";
import { ancestors, type Files } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { childPath, joinPath } from "../source/path.js";
import { readIfPresent } from "../source/text.js";
import type { Environment } from "./options.js";
import { faultOf, SETTINGS_SCHEMA, type FAIL_ON } from "./settings-shape.js";

const SETTINGS_FILE = "tfcustoms.config.json";
const LOADS_NO_CODE = '"packs" is no field, since this file loads no code; use --pack or TFCUSTOMS_PACKS.';

/** The content of `tfcustoms.config.json`. It is data alone, so checking a pull request runs none of its code. */
export interface Settings {
  readonly severity?: Readonly<Record<string, Severity | "off">>;
  readonly ruleOptions?: RuleOptions;
  readonly engine?: string;
  readonly workspace?: string;
  readonly varFiles?: readonly string[];
  readonly given?: Readonly<Record<string, string>>;
  readonly environments?: Readonly<Record<string, Environment>>;
  readonly failOn?: (typeof FAIL_ON)[number];
  readonly shell?: Shell;
  /** From the checked directory. */
  readonly exclude?: readonly string[];
}

/**
 * Reads the nearest `tfcustoms.config.json` in a directory or above it. The rules that it names must be among `ruleIds`.
 * Give a function to list the rules of one pack only when the file names it.
 */
export function readSettings(
  files: Files,
  ruleIds: readonly string[] | ((pack: string | undefined) => readonly string[]),
  directory = ".",
): Settings {
  for (const folder of ancestors(files, directory).directories) {
    const name = childPath(folder, SETTINGS_FILE);
    const content = readIfPresent(files, name);
    if (content === undefined) continue;
    const json = parseDocument({ name, content }, "It holds JSON, without comments or trailing commas.");
    const misfit = "packs" in json ? LOADS_NO_CODE : faultOf(SETTINGS_SCHEMA, json);
    if (misfit) throw new InputError(`${name}: ${misfit}`);
    const settings = json as Settings;
    for (const field of ["severity", "ruleOptions"] as const) {
      for (const id of Object.keys(settings[field] ?? {})) {
        const fault = unknownRule(id, typeof ruleIds === "function" ? ruleIds : () => ruleIds);
        if (fault) throw new InputError(`${name}: ${field}: ${fault}`);
      }
    }
    return { ...settings, exclude: settings.exclude?.flatMap((path) => files.realPath(joinPath(folder, path)) ?? []) };
  }
  return {};
}
