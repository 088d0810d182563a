import { valueOf } from "../model/fact.js";
import type { Resource } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { lists, namesIn } from "./draft.js";
import type { Identifier } from "./identifiers.js";
import { isKind, isOwnName, nounOf, serviceOf } from "./nouns.js";
import type { WrittenString } from "./strings.js";

/** A string as text and the identifiers in it. */
export type Linked = readonly (string | Identifier)[];

interface Node {
  readonly next: Map<string, Node>;
  value?: string;
}

/** An identifier within a longer string starts and ends at one of these. */
const SEPARATOR = /([/:,;=\s"'])/;
/** So many objects with one name cannot be told apart, and trying would take quadratic time. */
const MOST_NAMESAKES = 50;
const MOST_PARTS = 100;

const partsOf = (text: string): string[] => text.split(SEPARATOR).filter((part) => part !== "");

/** Whether two resources lie in one place, as far as both say. A name counts only there. */
function shareScope(from: Resource, to: Resource): boolean {
  const tidy = to.provider.declaration?.tidy?.();
  const schemas = [from, to].map(({ type }) => tidy?.schema(type));
  const valueIn = (resource: Resource, name: string): string | undefined =>
    valueOf(resource.get(name)) ?? valueOf(resource.provider.get(name));
  const settings = (tidy?.inherited ?? []).filter((name) =>
    schemas.every((schema) => lists(schema?.computed, name) || lists(schema?.required, name)),
  );
  const parents = namesIn(schemas[1]?.required).filter(
    (name) => /_(?:name|id)$/.test(name) && !isOwnName(to.type, name) && from.get(name).kind === "known",
  );
  return (
    from.provider === to.provider &&
    [...settings, ...parents].every((name) => valueIn(from, name) === valueIn(to, name))
  );
}

/** Finds the objects of a module that a string names. */
export class IdentifierIndex {
  private readonly byValue: Map<string, Identifier[]>;
  private readonly root: Node = { next: new Map() };
  private readonly ownKinds = new Map<string, boolean>();

  constructor(identifiers: readonly Identifier[]) {
    this.byValue = groupBy(identifiers, ({ value }) => value);
    for (const { value, kind } of identifiers) {
      const parts = partsOf(value);
      if (kind !== "unique" || value.length < 12 || parts.length > MOST_PARTS) continue;
      let node = this.root;
      for (const part of parts) node = remember(node.next, part, (): Node => ({ next: new Map() }));
      node.value = value;
    }
  }

  /** The string with its identifiers, if it has any of another object. */
  link(from: Resource, written: WrittenString): Linked | undefined {
    const whole = this.owner(from, written.text, written.names);
    if (whole) return whole.resource === from ? undefined : [whole];
    return this.within(from, written.text);
  }

  /** The one object that a value stands for, under these argument names. */
  private owner(from: Resource, value: string, names: readonly string[]): Identifier | undefined {
    const all = this.byValue.get(value) ?? [];
    if (all.length > MOST_NAMESAKES) return undefined;
    const noun = nounOf(names);
    const looksAssigned = /_ids?$/.test(names.at(-1) ?? "") && /^[a-z\d]{10,}$/.test(value);
    const fits = ({ kind, resource, attribute }: Identifier): boolean => {
      if (kind === "unique" || (kind === "short-id" && attribute.endsWith("_id") && looksAssigned)) return true;
      const isOwn = names[0] === "" && isOwnName(from.type, names.at(-1) ?? "");
      return !isOwn && isKind(resource.type, noun) && this.mayMean(from, resource, noun) && shareScope(from, resource);
    };
    const fitting = all.filter(fits);
    if (fitting.some(({ resource }) => resource !== fitting[0]?.resource)) return undefined;
    const name = names.at(-1) ?? "";
    const isSameWord = ({ attribute }: Identifier): boolean =>
      name === attribute || name.replace(/s$/, "").endsWith(`_${attribute}`);
    return fitting.find(isSameWord) ?? fitting[0];
  }

  /** A `cluster_name` in one service does not name the cluster of another, if the first has clusters of its own. */
  private mayMean(from: Resource, to: Resource, noun: string): boolean {
    const service = serviceOf(from.type);
    if (service === serviceOf(to.type) || noun.includes("_")) return true;
    const types = (): readonly string[] => from.provider.declaration?.tidy?.().types() ?? [];
    return !remember(this.ownKinds, `${service} ${noun}`, () => types().includes(`${service}_${noun}`));
  }

  /** The longest identifier that starts at a part, and the part after it. */
  private longestAt(parts: readonly string[], start: number): { value: string; end: number } | undefined {
    let found;
    let node: Node | undefined = this.root;
    for (let at = start; at < parts.length && (node = node.next.get(parts[at] ?? "")); at++)
      if (node.value !== undefined) found = { value: node.value, end: at + 1 };
    return found;
  }

  private within(from: Resource, text: string): Linked | undefined {
    const parts = partsOf(text);
    const pieces: (string | Identifier)[] = [];
    for (let at = 0; at < parts.length;) {
      const found = this.longestAt(parts, at);
      const owner = found && this.owner(from, found.value, []);
      const rest = found && parts.slice(found.end, found.end + 2).join("");
      const isLinked = found && owner && owner.resource !== from && !mayGoOn(owner, rest ?? "");
      pieces.push(isLinked ? owner : parts.slice(at, found?.end ?? at + 1).join(""));
      at = found?.end ?? at + 1;
    }
    return pieces.some((piece) => typeof piece !== "string") ? pieces : undefined;
  }
}

/** Where names have slashes, `/app/web` is no part of `/app`, and is another object. */
function mayGoOn({ resource, value }: Identifier, rest: string): boolean {
  const name = valueOf(resource.get("name"));
  return rest.startsWith("/") && name !== undefined && name.includes("/") && value.endsWith(name);
}
