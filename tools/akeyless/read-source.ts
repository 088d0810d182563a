import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AkeylessRow } from "../../packages/rules-akeyless/src/table/type-row.js";
import { goFunctions, isNeverRead, isStateOnly, isUsedToCreate, readLifecycle } from "../provider/go-source.js";
import { mustFind } from "../update/pack-update.js";
import { unlessEmpty } from "../update/recordings.js";

/** An argument in a schema, with the source of its options. */
interface Field {
  readonly name: string;
  readonly options: string;
}

/** The indentation of a type's own arguments, and what each nested block adds to it. */
const TABS = 3;

/** The arguments of a schema at one depth of indentation. */
function fieldsIn(schema: string, tabs: number): Field[] {
  const pattern = new RegExp(`^\\t{${tabs}}"(\\w+)": \\{(.*?)^\\t{${tabs}}\\}`, "gms");
  return [...schema.matchAll(pattern)].map(([, name = "", options = ""]) => ({ name, options }));
}

const hasOption = ({ options }: Field, option: string, tabs = TABS): boolean =>
  new RegExp(`^\\t{${tabs + 1}}${option}`, "m").test(options);

function sensitivePaths(schema: string, tabs: number): string[] {
  return fieldsIn(schema, tabs).flatMap((field) =>
    hasOption(field, "Sensitive: +true", tabs)
      ? [field.name]
      : sensitivePaths(field.options, tabs + TABS).map((path) => `${field.name}.${path}`),
  );
}

const isForceNew = (field: Field): boolean => hasOption(field, "ForceNew: +true");

/** An optional argument whose value in a plan is just what the configuration or its default says. */
const isPlain = (field: Field): boolean => !hasOption(field, "(?:DiffSuppressFunc|Computed|Sensitive|Required)");

function readType(type: string, schema: string, functions: ReadonlyMap<string, string>): AkeylessRow {
  const fields = mustFind(fieldsIn(schema, TABS), `argument of ${type}`);
  const importer = functions.get(/\bState(?:Context)?: +(\w+)/.exec(schema)?.[1] ?? "") ?? "";
  const variable = /(\w+) := d\.Id\(\)/.exec(importer)?.[1] ?? "";
  const argument = new RegExp(`d\\.Set\\("(\\w+)", ${variable}\\)`).exec(importer)?.[1];
  const lifecycle = readLifecycle(schema, (name) => functions.get(name));
  const namesWhere = (test: (field: Field) => boolean): string[] => fields.filter(test).map(({ name }) => name);
  const isSuppressed = ({ name, options }: Field): boolean =>
    name === argument && options.includes("DiffSuppressOnLeadingSlash");
  const unreadDefaults = fields
    .filter((field) => isForceNew(field) && isPlain(field) && lifecycle && isNeverRead(lifecycle, field.name))
    .flatMap(({ name, options }) => {
      const literal = /Default: +(true|false|\d+|".*"),/.exec(options)?.[1];
      return literal === undefined ? [] : [[name, JSON.parse(literal) as string | number | boolean] as const];
    });
  const updatable = namesWhere((field) => !isForceNew(field) && isPlain(field));
  return {
    forms: argument === undefined ? undefined : [`{${argument}}`],
    ignoresId: (argument === undefined && !importer.includes("d.Id()")) || undefined,
    ignoresSlash: fields.some(isSuppressed) || undefined,
    forceNew: namesWhere(isForceNew),
    unreadDefaults: unreadDefaults.length > 0 ? Object.fromEntries(unreadDefaults) : undefined,
    // Several updates of this provider forget an argument that Akeyless does hold.
    harmless: unlessEmpty(
      updatable.filter((name) => lifecycle && isStateOnly(lifecycle, name) && !isUsedToCreate(lifecycle, name)),
    ),
    sensitive: unlessEmpty(sensitivePaths(schema, TABS)),
  };
}

/** Reads every resource type from a checkout of the provider. */
export function readSource(checkout: string): Map<string, AkeylessRow> {
  const folder = join(checkout, "akeyless");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /(?<!_test)\.go$/.test(name),
  );
  const functions = goFunctions(files.map((name) => readFileSync(join(folder, name), "utf8")).join("\n"));
  const registry = mustFind(
    /ResourcesMap:.*?^\t\t\}/ms.exec(functions.get("Provider") ?? "")?.[0],
    "map of resource types",
  );
  const rows = new Map<string, AkeylessRow>();
  for (const [, type = "", constructor = ""] of registry.matchAll(/"(akeyless_\w+)":\s+(\w+)\(\)/g)) {
    rows.set(type, readType(type, mustFind(functions.get(constructor), `function ${constructor}`), functions));
  }
  mustFind(
    [...rows.values()].filter(({ forms }) => forms),
    "importer that copies the ID into an argument",
  );
  return rows;
}
