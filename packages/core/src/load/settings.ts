import { SHELLS, type Shell } from "../address/shell.js";
import type { Severity } from "../pack/rule.js";
import { unknownRule } from "../pack/validate-packs.js";
import { isObject, parseDocument } from "../source/document.js";
import { ancestors, type Files } from "../source/files.js";
import { InputError } from "../source/input-error.js";
import { nearestAmong } from "../source/nearest.js";
import { childPath, joinPath } from "../source/path.js";
import { readIfPresent } from "../source/text.js";
import type { Environment } from "./options.js";

const SETTINGS_FILE = "tfcustoms.config.json";

/** What makes a check exit with status 1: this verdict, or a worse one. */
export const FAIL_ON = ["blocked", "risky", "unchecked"] as const;

/** The content of `tfcustoms.config.json`. It is data alone, so checking a pull request runs none of its code. */
export interface Settings {
  readonly severity?: Readonly<Record<string, Severity | "off">>;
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

/** Returns the path of the member at fault and what it must be, or nothing. */
type Check = (json: unknown, path: string) => string | undefined;

const text: Check = (json, path) => (typeof json === "string" ? undefined : `${path} must be a string`);
const oneOf =
  (choices: readonly string[]): Check =>
  (json, path) =>
    choices.includes(json as string) ? undefined : `${path} must be one of ${choices.join(", ")}`;
const listOf =
  (check: Check): Check =>
  (json, path) =>
    Array.isArray(json)
      ? json.map((item, index) => check(item, `${path}[${index}]`)).find(Boolean)
      : `${path} must be a list`;
const mapOf =
  (check: Check): Check =>
  (json, path) =>
    isObject(json)
      ? Object.entries(json)
          .map(([key, item]) => check(item, `${path}["${key}"]`))
          .find(Boolean)
      : `${path} must be an object`;

const fieldsOf =
  (fields: Readonly<Record<string, Check>>): Check =>
  (json, path) =>
    isObject(json)
      ? Object.entries(json)
          .map(([key, item]) =>
            Object.hasOwn(fields, key)
              ? fields[key]?.(item, `${path}.${key}`)
              : `in ${path}, ${unknownName("field", key, Object.keys(fields))}`,
          )
          .find(Boolean)
      : `${path} must be an object`;

const FIELDS = new Map<string, Check>([
  ["$schema", text],
  ["severity", mapOf(oneOf(["error", "warning", "info", "off"]))],
  [
    "engine",
    (json, path) =>
      /^(?:terraform|opentofu)(?:@\d[\w.-]*)?$/.test(String(json))
        ? text(json, path)
        : `${path} must be like "terraform@1.5.7"`,
  ],
  ["workspace", text],
  ["varFiles", listOf(text)],
  ["given", mapOf(text)],
  ["environments", mapOf(fieldsOf({ varFiles: listOf(text), workspace: text, given: mapOf(text) }))],
  ["failOn", oneOf(FAIL_ON)],
  ["shell", oneOf(SHELLS)],
  ["exclude", listOf(text)],
]);

function unknownName(what: string, name: string, known: readonly string[]): string {
  const nearest = nearestAmong(known)(name, 3);
  return `there is no ${what} "${name}"${nearest === undefined ? "" : `; did you mean "${nearest}"`}`;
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
    const refuse = (fault: string | undefined): void => {
      if (fault) throw new InputError(`${name}: ${fault}${fault.includes("did you mean") ? "?" : "."}`);
    };
    for (const [field, value] of Object.entries(json)) {
      const check = FIELDS.get(field);
      if (field === "packs") refuse('"packs" is no field, since this file loads no code; use --pack');
      refuse(check ? check(value, field) : unknownName("field", field, [...FIELDS.keys()]));
    }
    const settings = json as Settings;
    for (const id of Object.keys(settings.severity ?? {})) {
      const fault = unknownRule(id, typeof ruleIds === "function" ? ruleIds : () => ruleIds);
      if (fault) throw new InputError(`${name}: severity: ${fault}`);
    }
    return { ...settings, exclude: settings.exclude?.flatMap((path) => files.realPath(joinPath(folder, path)) ?? []) };
  }
  return {};
}
