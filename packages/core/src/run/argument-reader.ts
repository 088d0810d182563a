import { absent, known, type Fact, type Json } from "../model/fact.js";
import type { Arguments, Entries } from "../model/subject.js";
import type { BodyValues } from "./body-values.js";
import type { Span } from "../source/span.js";
import { INSPECT } from "../source/inspect.js";
import { SECRET, unknownValue, withMarks, type Value } from "../value/value.js";
import { jsonFact, textFact, unknownFact } from "./facts.js";
import { holdsPassword } from "../source/secret-words.js";
import { markSecrets } from "./secret-attributes.js";

/** Where arguments come from: a body of the configuration, or values alone. */
export type ArgumentSource = Pick<BodyValues, "value" | "names"> & Partial<Pick<BodyValues, "blocks" | "place">>;

/** How a kind of subject shows its values. */
export interface Presentation {
  /** State writes an unset attribute as an empty one. */
  readonly emptyIsAbsent?: boolean;
  /** The allow-list, by path. Without one, only marked values are secret. */
  readonly isPublic?: (path: string) => boolean;
}

const AS_MARKED: Presentation = {};

const SHOWN = ["kind", "address", "type", "name", "module", "key", "source", "status"];

const hasPassword = (value: Value): boolean => value.kind === "string" && holdsPassword(value.value);

const isIndex = (segment: string | undefined): boolean => /^\d+$/.test(segment ?? "");

/** Follows a path into a value. A list without an index stands for its first element. */
function dig(value: Value | undefined, path: readonly string[]): Value | undefined {
  const [first, ...rest] = path;
  if (!value || first === undefined) return value;
  let inner: Value | undefined;
  if (value.kind === "unknown") inner = unknownValue(value.cause);
  else if (value.kind === "lazy") inner = dig(value.attribute(first), rest);
  else if ("entries" in value) inner = value.entries.get(path.join(".")) ?? dig(value.entries.get(first), rest);
  else if ("items" in value) inner = isIndex(first) ? dig(value.items[Number(first)], rest) : dig(value.items[0], path);
  return inner && withMarks(inner, value.marks);
}

function objectsIn(value: Value | undefined): readonly Value[] {
  if (value && "items" in value) return value.items;
  return value && "entries" in value ? [value] : [];
}

function isEmpty(value: Value): boolean {
  if (value.kind === "string") return value.value === "";
  return "items" in value ? value.items.length === 0 : "entries" in value && value.entries.size === 0;
}

/** The public view of a block's arguments or an object's attributes. */
export class ArgumentReader implements Arguments {
  private readonly owner: ArgumentReader;

  constructor(
    private readonly from: ArgumentSource,
    private readonly presentation: Presentation = AS_MARKED,
    private readonly prefix = "",
    /** The reader of the whole resource or object, for one of its nested blocks. */
    owner?: ArgumentReader,
  ) {
    this.owner = owner ?? this;
  }

  names(): readonly string[] {
    return this.from.names();
  }

  get(path: string): Fact {
    return textFact(this.lookUp(path));
  }

  json(path: string): Fact<Json> {
    return jsonFact(this.lookUp(path));
  }

  items(path: string): Fact<readonly Fact[]> {
    const value = this.lookUp(path);
    if (value?.kind === "unknown") return unknownFact(unknownValue(value.cause));
    return value && "items" in value
      ? known(value.items.map((item) => textFact(withMarks(item, value.marks))))
      : absent;
  }

  entries(path: string): Entries {
    const given = this.lookUp(path);
    const value = given?.kind === "lazy" ? withMarks(given.whole(), given.marks) : given;
    if (!value || value.kind === "null") return { known: new Map(), complete: true };
    // The keys of a secret map are secret too.
    if (value.marks & SECRET) return { known: new Map(), complete: false };
    const certain = value.kind === "unknown" ? value.certainEntries : undefined;
    const entries = "entries" in value ? value.entries : (certain ?? []);
    return { known: new Map([...entries].map(([key, each]) => [key, textFact(each)])), complete: "entries" in value };
  }

  blocks(type: string): Fact<readonly Arguments[]> {
    const reader = (source: ArgumentSource): Arguments =>
      new ArgumentReader(source, this.presentation, `${this.prefix}${type}.`, this.owner);
    const written = this.from.blocks?.(type) ?? [];
    if (!Array.isArray(written)) return unknownFact(unknownValue(written.cause));
    if (written.length > 0) return known(written.map(reader));

    const value = this.find(type);
    if (value?.kind === "unknown") return unknownFact(unknownValue(value.cause));
    const objects = objectsIn(value);
    const member = (object: Value, name: string): Value | undefined =>
      dig(withMarks(object, value?.marks ?? 0), [name]);
    const sourceOf = (object: Value): ArgumentSource => ({
      value: (name) => member(object, name),
      names: () => ("entries" in object ? [...object.entries.keys()] : []),
    });
    return objects.length > 0 ? known(objects.map(sourceOf).map(reader)) : absent;
  }

  at(path: string): Span | undefined {
    const [source, [name = ""]] = this.descend(path);
    return source.place?.(name);
  }

  private lookUp(path: string): Value | undefined {
    const value = this.find(path);
    const { emptyIsAbsent, isPublic } = this.presentation;
    if (!value || (emptyIsAbsent && isEmpty(value))) return undefined;
    const fullPath = this.prefix + (path.includes(".") ? path.replace(/\.\d+(?=\.|$)/g, "") : path);
    if (isPublic) return isPublic(fullPath) && !hasPassword(value) ? value : withMarks(value, SECRET);
    const secretPaths = this.owner.secretPaths(fullPath);
    if (secretPaths.length === 0) return value;
    const isInSecret = secretPaths.some((secret) => fullPath.startsWith(`${secret}.`));
    return isInSecret ? withMarks(value, SECRET) : markSecrets(value, fullPath, secretPaths);
  }

  /** The paths of the values that the type keeps secret, at least as far as they bear on one path. */
  protected secretPaths(_path: string): readonly string[] {
    return [];
  }

  /** What `console.log` and `JSON.stringify` show. All else leads to the text of files and to the state. */
  toJSON(): object {
    return Object.fromEntries(Object.entries(this).filter(([name]) => SHOWN.includes(name)));
  }

  [INSPECT](): object {
    return this.toJSON();
  }

  private find(path: string): Value | undefined {
    if (!path.includes(".")) return this.from.value(path);
    const [source, [name = "", ...rest]] = this.descend(path);
    return dig(source.value(name), rest);
  }

  /** Goes through the nested blocks that a path starts with, so that only the argument at its end is evaluated. */
  private descend(path: string): [ArgumentSource, string[]] {
    let source = this.from;
    let segments = path.split(".");
    while (segments.length > 1) {
      const [type = "", index] = segments;
      const blocks = source.blocks?.(type);
      const block = Array.isArray(blocks) ? blocks[isIndex(index) ? Number(index) : 0] : undefined;
      const rest = segments.slice(isIndex(index) ? 2 : 1);
      if (!block || rest.length === 0) break;
      source = block;
      segments = rest;
    }
    return [source, segments];
  }
}
