/** The source of what a provider does for one type, each with the helpers that it hands the resource's data to. */
export interface Lifecycle {
  readonly create: string;
  readonly importer: string;
  readonly read: string;
  readonly update: string;
  readonly delete: string;
}

/** Finds a function of the same Go package by its name. */
export type FunctionNamed = (name: string) => string | undefined;

/** The top-level functions of some Go source, by name. */
export function goFunctions(source: string): Map<string, string> {
  return new Map([...source.matchAll(/^func (\w+)\(.*?^\}/gms)].map(([body, name = ""]) => [name, body]));
}

/** A name without case or underscores, since Go constants such as `names.AttrKMSKeyID` stand for `kms_key_id`. */
export const squash = (name: string): string => name.toLowerCase().replaceAll("_", "");

/** Source in which every mention of an attribute is its squashed name between quotes. */
const normalise = (source: string): string =>
  source.replace(
    /names\.Attr(\w+)|"(\w+)(?:\.[\w.#%]*)?"|\{\{%?(\w+)\}\}|\?P<(\w+)>/g,
    (_whole, ...groups: (string | undefined)[]) => {
      return `"${squash(groups.find((group) => group !== undefined) ?? "")}"`;
    },
  );

/** A function's source with that of the helpers which get the resource's data from it, but for `except`. */
function withHelpers(start: string, functionNamed: FunctionNamed, except?: string): string {
  const bodies = new Set([start]);
  for (const body of bodies) {
    for (const [, name = ""] of body.matchAll(/(?<![.\w])([a-zA-Z]\w*)[(,]/g)) {
      const helper = name === except ? undefined : functionNamed(name);
      if (helper && /ResourceD(?:ata|iff)/.test(helper.slice(0, helper.indexOf("{\n")))) bodies.add(helper);
    }
  }
  return normalise([...bodies].join("\n"));
}

/** Reads the lifecycle of a type of the plugin SDK from its constructor. Undefined where a function cannot be found. */
export function readLifecycle(constructor: string, functionNamed: FunctionNamed): Lifecycle | undefined {
  const nameOf = (kind: string): string | undefined =>
    new RegExp(`^\\t\\t${kind}(?:Context|WithoutTimeout)?: +([\\w.]+)`, "m").exec(constructor)?.[1];
  const readName = nameOf("Read");
  const sourceOf = (kind: string): string | undefined => {
    const name = nameOf(kind);
    if (name === undefined || name.startsWith("schema.")) return "";
    const body = functionNamed(name);
    return body && withHelpers(body, functionNamed, kind === "Read" ? undefined : readName);
  };
  const [create, read, update, remove] = ["Create", "Read", "Update", "Delete"].map(sourceOf);
  if (!create || !read || update === undefined || remove === undefined) return undefined;
  const importer = /^\t\tImporter: .*?^\t\t\}/ms.exec(constructor)?.[0] ?? "";
  return { create, importer: withHelpers(importer, functionNamed), read, update, delete: remove };
}

const mentions = (source: string, argument: string): boolean => source.includes(`"${squash(argument)}"`);

/** The function reaches attributes by names that it computes, so that nothing follows from not finding one in it. */
const hasComputedNames = (source: string): boolean =>
  /\bd\.(?:Set|Get|GetOk|HasChanges?)\([a-zA-Z]\w*[,.)]|ToResourceData|ResourceDataTo/.test(source);

/** Whether a function gives an argument anything but a constant or the value that it has already. */
function setsComputedValue(source: string, argument: string): boolean {
  const values = [...source.matchAll(new RegExp(`d\\.Set\\("${squash(argument)}", (.*)`, "g"))];
  return values.some(([, value = ""]) => !/^(?:true|false|-?\d+|"[^"]*"|d\.Get\("\w+"\))\)/.test(value));
}

/** Whether it is certain that an import gives an argument no value. `imported` is what the real importer stored. */
export function isNeverRead(
  { importer, read }: Lifecycle,
  argument: string,
  imported?: Readonly<Record<string, unknown>>,
): boolean {
  const maySet = (source: string): boolean => hasComputedNames(source) || mentions(source, argument);
  // One ID shows whether the importer stores a constant. What it takes from the ID, it may take from another.
  const isImported = imported
    ? (imported[argument] ?? null) !== null || setsComputedValue(importer, argument)
    : maySet(importer);
  return !isImported && !maySet(read);
}

/** Whether creating the object uses an argument. */
export const isUsedToCreate = ({ create }: Lifecycle, argument: string): boolean => mentions(create, argument);

/** Whether an argument lives in state alone: the provider uses it, but neither reads it from the cloud nor updates it there. */
export function isStateOnly(lifecycle: Lifecycle, argument: string): boolean {
  // An update lists such arguments only to leave them out.
  const update = lifecycle.update.replace(/HasChanges?Except\([^)]*\)|clientSideFields := .*/g, "");
  const sending = update.replace(/for field := range [^]*?\n\t\}/, "");
  if (hasComputedNames(sending) || mentions(update, argument) || hasComputedNames(lifecycle.read)) return false;
  return (
    !setsComputedValue(lifecycle.read, argument) &&
    Object.values({ ...lifecycle }).some((source) => mentions(source, argument))
  );
}
