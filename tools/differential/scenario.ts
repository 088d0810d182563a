/** A key of `count` or `for_each`, or none. */
export type Key = number | string | undefined;

/** An object in state. */
export interface Stored {
  /** The address of its module instance, or nothing in the root. */
  readonly module?: string | undefined;
  /** `TYPE.NAME` or `data.TYPE.NAME`. */
  readonly resource: string;
  readonly key?: Key;
  readonly provider?: string | undefined;
  readonly attributes: Readonly<Record<string, unknown>>;
}

/** One import to try: a configuration, a state, and the command or else a plan of the import blocks. */
export interface Scenario {
  /** The top-level blocks of each module, by its folder. A folder is named as its module call is. */
  readonly modules: Readonly<Record<string, readonly string[]>>;
  readonly state: readonly Stored[];
  readonly command?: { readonly address: string; readonly id: string } | undefined;
}

/** A key as it stands in an address. */
export const keyText = (key: Key): string => (key === undefined ? "" : `[${JSON.stringify(key)}]`);

/** The parts of an address that are there, joined. */
export const joinAddress = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(".");

/** A block with the lines that are there. */
export const block = (header: string, ...lines: (string | false | undefined)[]): string =>
  [`${header} {`, ...lines.flatMap((line) => (line ? `  ${line}` : [])), "}"].join("\n");

function stateFile(state: readonly Stored[]): string {
  const resources = new Map<string, { instances: object[] }>();
  for (const { module, resource, key, provider, attributes } of state) {
    const [name, type, mode = "managed"] = resource.split(".").reverse();
    const head = { module, mode, type, name, provider: provider ?? 'provider["terraform.io/builtin/terraform"]' };
    const entry = resources.get(joinAddress(module, resource)) ?? { ...head, instances: [] };
    entry.instances.push({ index_key: key, schema_version: 0, attributes });
    resources.set(joinAddress(module, resource), entry);
  }
  const head = { version: 4, terraform_version: "0.13.0", serial: 1, lineage: "differential", outputs: {} };
  return JSON.stringify({ ...head, resources: [...resources.values()] });
}

/** A scenario's files by their paths, with the list of modules that `init` would write. */
export function filesOf({ modules, state }: Scenario): Record<string, string> {
  const files: Record<string, string> = { "terraform.tfstate": stateFile(state) };
  const Modules = Object.entries(modules).map(([folder, blocks]) => {
    files[folder === "" ? "main.tf" : `${folder}/main.tf`] = `${blocks.join("\n")}\n`;
    const Source = folder && `./${folder.split("/").at(-1) ?? ""}`;
    return { Key: folder.replaceAll("/", "."), Source, Dir: folder || "." };
  });
  return { ...files, ".terraform/modules/modules.json": JSON.stringify({ Modules }) };
}
