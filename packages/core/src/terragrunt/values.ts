import { memberOf } from "../evaluate/steps.js";
import { asText } from "../value/inspect.js";
import { derive } from "../value/unknown.js";
import {
  isMapping,
  isSequence,
  objectValue,
  tupleValue,
  unknownValue,
  withMarks,
  type LazyValue,
  type UnknownValue,
  type Value,
} from "../value/value.js";

export const EMPTY_OBJECT = objectValue(new Map());

/** A value that Terragrunt has and we do not. */
export const unseen = (because: string, settle?: string): UnknownValue =>
  unknownValue({ engine: "has", because, settle });

/** The text of a known string, number or bool. */
export const textOf = (value: Value | undefined): string | undefined => value && asText(value);

/** A setting that is true or false. Undefined where it is unknown. */
export function flagOf(value: Value | undefined, whenUnset: boolean): boolean | undefined {
  if (!value || value.kind === "null") return whenUnset;
  return value.kind === "unknown" ? undefined : textOf(value) === "true";
}

/** The elements of a setting that is a list. An unknown list counts as one unknown element. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  if (value?.kind === "unknown") return [value];
  return value && isSequence(value) ? value.items.map((item) => withMarks(item, value.marks)) : [];
}

/** Whether a list of commands holds one of these. Undefined where that is unknown. */
export function listsCommand(list: Value | undefined, ...commands: readonly string[]): boolean | undefined {
  const texts = itemsOf(list).map(textOf);
  if (commands.some((command) => texts.includes(command))) return true;
  return texts.includes(undefined) ? undefined : false;
}

/** One member of an object that may be unknown, or known only in part. */
export function member(object: Value | undefined, name: string): Value | undefined {
  if (object?.kind === "unknown") return derive(object);
  const found = object && memberOf(object, name);
  return found && withMarks(found, object.marks);
}

/** An object with some attributes that we know, and perhaps others. */
export const partlyKnown = (attribute: LazyValue["attribute"], rest: UnknownValue): LazyValue => ({
  kind: "lazy",
  marks: 0,
  attribute,
  whole: () => rest,
});

function mergeDeeply(earlier: Value | undefined, later: Value): Value {
  if (!earlier) return later;
  if (isSequence(earlier) && isSequence(later)) return tupleValue([...itemsOf(earlier), ...itemsOf(later)]);
  if (earlier.kind === "unknown" && isSequence(later)) return derive(earlier);
  const mayBeObject = (value: Value): boolean => isMapping(value) || value.kind === "lazy" || value.kind === "unknown";
  return mayBeObject(earlier) && mayBeObject(later) ? mergeObjects(earlier, later, "deep") : later;
}

/**
 * Lays one object over another. `deep` merges the maps in them and joins their lists. Where one is unknown, as what
 * sops decrypts is, the attributes that a later one sets are still known.
 */
export function mergeObjects(earlier: Value, later: Value, strategy: "shallow" | "deep"): Value {
  if (later.kind === "null") return earlier;
  if (earlier.kind === "null" || later.kind === "unknown") return later;
  const attribute = (name: string): Value | undefined => {
    const value = member(later, name);
    if (!value) return member(earlier, name);
    return strategy === "deep" ? mergeDeeply(member(earlier, name), value) : value;
  };
  const wholes = [earlier, later].map((each) => (each.kind === "lazy" ? each.whole() : each));
  const rest = wholes.find((each) => each.kind === "unknown");
  if (rest) return partlyKnown(attribute, derive(rest));
  const entries = new Map<string, Value>();
  for (const name of wholes.flatMap((each) => (isMapping(each) ? [...each.entries.keys()] : []))) {
    const value = entries.get(name) ?? attribute(name);
    if (value) entries.set(name, value);
  }
  return objectValue(entries);
}
