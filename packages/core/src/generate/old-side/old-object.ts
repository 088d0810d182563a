import { valueOf, type Fact } from "../../model/fact.js";
import type { Graph } from "../../model/graph.js";
import type { Resource } from "../../model/resource.js";
import type { Subject } from "../../model/subject.js";
import { keyOf } from "../../objects/object-key.js";
import { compact, type Finding, type Unchecked } from "../../report/report.js";
import { replaceAfterImport } from "../../rules/replace-after-import.js";
import { groupBy } from "../../source/group-by.js";
import { remember } from "../../source/once.js";
import { fileAndLine } from "../../source/span.js";
import type { Candidate } from "../candidates.js";
import type { Need } from "../id-entry.js";

const REPLACE_RULE = `core/${replaceAfterImport.name}`;

/** One dimension in which the old state places an object, such as `region`. */
interface Place {
  readonly name: string;
  readonly lies: string;
  /** Where its import would look. */
  readonly lookedUp: Fact;
}

function placesOf({ subject, resource, id }: Candidate, graph: Graph): Place[] {
  const text = valueOf(id);
  const parts = text === undefined ? undefined : resource?.declaration?.id?.parse(text);
  const placements = (resource && parts && resource.declaration?.locate?.(resource.planned, parts, text)) ?? [];
  return placements.flatMap(({ name, lookedUp }) => {
    const lies = keyOf(subject, graph)?.places.get(name);
    return lies === undefined ? [] : { name, lies, lookedUp };
  });
}

/** Why an object of the old state must not be handed over as it is, if so. */
export function obstacleToHandover(candidate: Candidate, hasDeposed: boolean, graph: Graph): Need | undefined {
  const again = "Then run this again with the new state.";
  if (hasDeposed) {
    return {
      who: "you",
      because: "the old state has a deposed object at its address, which nothing would manage or destroy afterwards",
      fix: `Apply the old configuration while it still has the resource, which destroys the deposed object. ${again}`,
    };
  }
  if (candidate.old?.status === "tainted") {
    return {
      who: "you",
      because: "its object is tainted in the old state, and an import drops that mark",
      fix: `On the old side, either untaint the object to keep it, or apply to replace it. ${again}`,
    };
  }
  for (const { name, lies, lookedUp } of placesOf(candidate, graph)) {
    if (lookedUp.kind !== "known" || lookedUp.value === lies) continue;
    return {
      who: "you",
      because: `its object is in ${name} ${lies}, and the import would look in ${lookedUp.value}, where it finds a namesake or nothing`,
      fix: `Give the resource a provider configuration for ${name} ${lies}. An import moves no object to another ${name}.`,
    };
  }
  return undefined;
}

/** The places of old objects that could not be compared with where the new side's provider looks. */
export function uncheckedPlaces(imports: readonly Candidate[], graph: Graph): Unchecked[] {
  const gaps = new Map<string, Unchecked>();
  for (const candidate of imports) {
    for (const { name, lies, lookedUp } of placesOf(candidate, graph)) {
      if (lookedUp.kind !== "unknown") continue;
      const message = `That the imports look in ${name} ${lies}, where the old objects are: ${lookedUp.because}.`;
      remember(gaps, message, () => compact({ rule: "core/provider-scope", message, fix: lookedUp.settle }));
    }
  }
  return [...gaps.values()];
}

/** Providers take a name for an ARN or a link that ends in it, and the reverse, and often ignore case. */
function mayBeEqual(one: string, other: string): boolean {
  const lastWord = (text: string): string => text.toLowerCase().replace(/[./]$/, "").split(/[/:]/).at(-1) ?? "";
  const isName = (text: string): boolean => /^[\w.-]+$/.test(text);
  if (isName(one) || isName(other)) return lastWord(one) === lastWord(other);
  // Documents, addresses of networks and the like have too many spellings.
  return true;
}

/** Whether a written argument certainly differs from the old object's. A map does where one of its written entries does. */
function differs(resource: Resource, old: Subject, path: string): boolean {
  const wanted = valueOf(resource.get(path));
  const held = valueOf(old.get(path));
  if (wanted !== undefined && held !== undefined) return !mayBeEqual(wanted, held);
  const heldEntries = old.entries(path).known;
  // An empty map may be one that the provider does not store.
  if (heldEntries.size === 0) return false;
  const byKey = new Map([...heldEntries].map(([key, value]) => [key.toLowerCase(), value]));
  return [...resource.entries(path).known].some(([key, value]) => {
    const stored = byKey.get(key.toLowerCase());
    if (value.kind !== "known") return false;
    return stored === undefined || (stored.kind === "known" && !mayBeEqual(value.value, stored.value));
  });
}

/** The arguments that force a replacement, and whose written value or default the old object does not have. */
function differingArguments(resource: Resource, { subject }: Candidate): string[] {
  const { forceNew = [], unread = [], id } = resource.declaration ?? {};
  // The check of the import has compared the parts of the ID.
  const inId = new Set(Object.entries(id?.parts ?? {}).map(([name, part]) => part?.argument ?? name));
  const written = forceNew.filter((name) => !inId.has(name) && differs(resource, subject, name));
  const unset = unread.flatMap(({ argument, default: wanted }) => {
    const held = valueOf(subject.get(argument));
    const isUnset = wanted !== undefined && resource.get(argument).kind === "absent";
    return isUnset && held !== undefined && held !== wanted ? argument : [];
  });
  return [...written, ...unset].filter((name) => !resource.ignores(name));
}

function replacement(resource: Resource, name: string): Finding {
  const at = resource.at(name) ?? resource.declaredAt;
  return compact<Finding>({
    rule: REPLACE_RULE,
    severity: "warning",
    message: `The plan replaces the imported object, since the old state shows another ${name} than the resource has.`,
    address: resource.address,
    ...(at && fileAndLine(at)),
    why: replaceAfterImport.why,
    fix: `Set ${name} to what the old state shows.`,
  });
}

/** How many of a resource's notes about an unset argument the old state answers, one way or the other. */
function settledNotes(resource: Resource, { subject }: Candidate): number {
  const isSettled = (argument: string): boolean =>
    resource.get(argument).kind === "absent" && !resource.ignores(argument) && subject.get(argument).kind === "known";
  const rows = resource.declaration?.unread ?? [];
  return rows.filter((row) => row.default !== undefined && isSettled(row.argument)).length;
}

/** A check can only say that the cloud's value may differ from the configuration's. The old state shows whether. */
export function withOldValues(findings: readonly Finding[], imports: readonly Candidate[]): Finding[] {
  const notes = groupBy(findings, ({ rule, severity, address }) =>
    rule === REPLACE_RULE && severity === "info" ? address : undefined,
  );
  const replacements: Finding[] = [];
  const answered = new Set<Finding>();
  for (const candidate of imports) {
    const { resource } = candidate;
    if (!resource) continue;
    for (const name of differingArguments(resource, candidate)) replacements.push(replacement(resource, name));
    const own = notes.get(candidate.address) ?? [];
    if (own.length === settledNotes(resource, candidate)) for (const note of own) answered.add(note);
  }
  return [...replacements, ...findings.filter((finding) => !answered.has(finding))];
}
