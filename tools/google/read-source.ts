import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type FunctionNamed, goFunctions, type Lifecycle, readLifecycle } from "../provider/go-source.js";
import { mustFind } from "../update/pack-update.js";

/** What the Go source of a resource type tells, and the binary does not. */
export interface TypeSource {
  /** The importer's regular expressions, for one that has no occasion to print them. */
  readonly patterns: string[];
  /** The form of `id` after a create. */
  readonly id: string | undefined;
  readonly forceNew: string[];
  readonly defaults: Record<string, string>;
  /** The force-new arguments that nothing sets. Only a generated file is regular enough to tell. */
  readonly neverSet: string[];
  /** The read shortens the API's `name` to its last segment. */
  readonly shortensName: boolean;
  /** The computed attributes that a plan fills in. */
  readonly planned: string[];
  readonly lifecycle: Lifecycle | undefined;
}

const functionBody = (file: string, name: string): string =>
  new RegExp(`^func ${name}\\(.*?^\\}`, "ms").exec(file)?.[0] ?? "";

function readType(file: string, constructor: string, functionNamed: FunctionNamed): TypeSource {
  const schema = functionBody(file, constructor);
  const fields = [...schema.matchAll(/^\t{3}"(\w+)": \{\n(.*?)^\t{3}\}/gms)].map(([, name = "", body = ""]) => ({
    name,
    option: (option: string) => new RegExp(`^\\t{4}${option}: +(.*),$`, "m").exec(body)?.[1],
  }));
  const forceNew = fields.filter(({ option }) => option("ForceNew") === "true");
  const method = (kind: string): string =>
    functionBody(file, new RegExp(`\\b${kind}(?:Context)?: +(\\w+)`).exec(schema)?.[1] ?? "-");
  const patterns = /[pP]arseImportId\(\s*\[\]string\{(.*?)\},\s*d,/s.exec(method("State"))?.[1] ?? "";
  const ids = method("Create").matchAll(/id, err :?= [\w.]*eplaceVars\w*\(d, config, "([^"]+)"\)/g);
  const isSet = (name: string): boolean =>
    new RegExp(`d\\.Set\\("${name}"|\\["${name}"\\] =|"${name}": +[^ {]`).test(file.replace(/obj\["/g, ""));
  const isQuiet = ({ option }: (typeof fields)[number]): boolean =>
    Boolean(option("DiffSuppressFunc") ?? option("Default"));
  const nameFlattener = /d\.Set\("name", (flatten\w+)\(/.exec(file)?.[1] ?? "-";
  return {
    patterns: [...patterns.matchAll(/"(?:[^"\\]|\\.)*"/g)].map(([literal]) => JSON.parse(literal) as string),
    id: [...ids].at(-1)?.[1]?.replace(/\{\{%?(\w+)\}\}/g, "{$1}"),
    forceNew: forceNew.map(({ name }) => name),
    defaults: Object.fromEntries(
      fields.flatMap(({ name, option }) => {
        const value = /^"([^"]+)"$/.exec(option("Default") ?? "")?.[1];
        return value === undefined ? [] : [[name, value]];
      }),
    ),
    neverSet: file.includes("Type: MMv1")
      ? forceNew.filter((field) => !isSet(field.name) && !isQuiet(field)).map(({ name }) => name)
      : [],
    lifecycle: readLifecycle(schema, functionNamed),
    planned: [...file.matchAll(/SetNew\("(\w+)"/g)].map(([, name = ""]) => name),
    shortensName: /NameFromSelfLink/.test(functionBody(file, nameFlattener)),
  };
}

/** Reads the source of every resource type in a checkout of the provider. */
export function readSource(checkout: string): Map<string, TypeSource> {
  const root = join(checkout, "google");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = paths
    .filter((path) => /(?<!_test)\.go$/.test(path))
    .map((path) => readFileSync(join(root, path), "utf8"));
  const constructors = new Map<string, string>();
  for (const file of files) {
    for (const [, name = ""] of file.matchAll(/^func ([rR]esource\w+)\(\) \*schema\.Resource/gm))
      constructors.set(name, file);
  }
  // Two packages may have a function of one name, so a type's own file is asked first.
  const everywhere = new Map(files.flatMap((file) => [...goFunctions(file)]));
  // Newer releases register each type in its own file, and older ones in the provider's maps.
  const registration =
    /"(google_\w+)"(?:: +(?:\w+\.)?|,\n.*\n.*SchemaTypeResource,\n\s*Schema: +)([rR]esource\w+)\(\)/g;
  const types = new Map<string, TypeSource>();
  for (const [, type = "", constructor = ""] of files.flatMap((file) => [...file.matchAll(registration)])) {
    const file = constructors.get(constructor);
    if (!file) continue;
    const own = goFunctions(file);
    types.set(
      type,
      readType(file, constructor, (name) => own.get(name) ?? everywhere.get(name)),
    );
  }
  const all = [...mustFind(types, "registration of a resource type").values()];
  const found: Record<string, readonly unknown[]> = {
    "pattern of an importer": all.flatMap(({ patterns }) => patterns),
    "form of an id": all.flatMap(({ id }) => id ?? []),
    "argument that forces replacement": all.flatMap(({ forceNew }) => forceNew),
    "default of an argument": all.flatMap(({ defaults }) => Object.keys(defaults)),
    "argument that is never read": all.flatMap(({ neverSet }) => neverSet),
    "function that reads a type": all.flatMap(({ lifecycle }) => lifecycle ?? []),
    "name that is shortened": all.filter(({ shortensName }) => shortensName),
  };
  for (const [what, list] of Object.entries(found)) mustFind(list, what);
  return types;
}
