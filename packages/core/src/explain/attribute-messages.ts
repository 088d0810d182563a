import type { Graph } from "../model/graph.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { locate } from "../source/span.js";
import { textOf, type LogMessage } from "./read/log-message.js";
import { typeAt } from "./read/log-address.js";
import type { LoggedRun } from "./read/logged-run.js";
import { commandOf } from "./read/parsed-log.js";
import type { Project } from "./project.js";
import { openImportsOf, type OpenImport } from "./open-imports.js";

/** The import that a message is about. */
export interface Attribution {
  readonly address?: string | undefined;
  readonly type?: string | undefined;
  readonly id?: string | undefined;
  /** The few types that it may be about, where nothing tells them apart. */
  readonly types?: readonly string[];
  /** It rests on elimination or on the error's wording. */
  readonly likely?: boolean;
  /** Further imports with the same error, which the engine prints once. */
  readonly also?: readonly string[];
}

/** What may be an ID in a message: anything quoted or bracketed, and any word that is not plain. */
const idsIn = (text: string): string[] => [
  ...[...text.matchAll(/"([^"]+)"|\(([^()"]+)\)|\[([^[\]]+)\]|'([^']+)'/g)].map((match) => match.slice(1).join("")),
  ...text.split(/[\s"'()]/).flatMap((word) => (/[^A-Za-z.,:]|:./.test(word) ? [word, word.replace(/[.,:]$/, "")] : [])),
];

const squashed = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");

/** An importer's refusal spells out the form that it wants, in words close to the type's own. */
function likeness(text: string, type: string, project: Project): number {
  const scores = (project.declaration(type)?.id?.forms ?? []).map((form) => {
    const parts = [...form.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => squashed(name));
    const named = parts.filter((part) => part !== "id" && text.includes(part));
    return named.join("").length - (parts.length - named.length);
  });
  return Math.max(0, ...scores);
}

/** One import is the answer. Of several of one type, all are if each has a sign against it, and else only the type is. */
function attributeTo(imports: readonly OpenImport[], likely: boolean): Attribution | undefined {
  const [first, ...others] = imports;
  if (!first || others.some(({ type }) => type !== first.type)) return undefined;
  const { address, type, id } = first;
  if (others.length === 0) return { address, type, id, likely };
  if (!imports.every(({ isStuck }) => isStuck)) return { type, likely };
  return { address, type, id, likely: true, also: others.map((each) => each.address) };
}

/** The import whose block holds a line. */
function importsByLine(graph: Graph): Map<string, string[]> {
  const places = graph
    .requests()
    .flatMap(({ address, at, toAt, idAt }) =>
      [at, toAt, idAt].flatMap((span) => (span ? { address, ...locate(span) } : [])),
    );
  const byLine = groupBy(places, ({ file, line }) => `${file}:${line}`);
  return new Map([...byLine].map(([place, found]) => [place, [...new Set(found.map(({ address }) => address))]]));
}

/** By the address in the message, the command of its run, or the import block that it points to. */
function byPlace(message: LogMessage, graph: Graph | undefined): Attribution | undefined {
  const { file, line = 0, run, kind } = message;
  const onLine = file === undefined ? [] : (graph?.memo(importsByLine).get(`${file}:${line}`) ?? []);
  const command = kind === "warning" ? undefined : commandOf(run);
  const address = message.address ?? command?.address ?? (onLine.length === 1 ? onLine[0] : undefined);
  if (address === undefined) {
    // Only an error without a place may be an importer's, and is worth a guess.
    const mayBeOfImporter = file === undefined && (kind === "error" || kind === "panic");
    return mayBeOfImporter ? undefined : { type: message.type };
  }
  const id = message.id ?? (address === command?.address ? command.id : run.activities.get(address)?.id);
  return { address, type: typeAt(address), id };
}

/** No more errors than this are compared with every type, and no more imports with one ID. */
const MOST_GUESSES = 200;
/** Words that more types than this share say nothing of the type. */
const MOST_TYPES = 3;
const REFUSAL = /format|expected|invalid|pars|must|should/i;

/** The ways to tell which of a run's open imports an error is about, where it names none. */
class Guesses {
  /** The imports that an error has been found for. */
  readonly taken = new Set<string | undefined>();
  private readonly open = once(() => openImportsOf(this.run, this.graph, this.project));
  private readonly openById = once(() => groupBy(this.open(), ({ id }) => id));
  private readonly openByType = once(() => groupBy(this.open(), ({ type }) => type));
  /** Whether the log or the configuration lists the imports, so that an error is about one of those. */
  private readonly areListed: boolean;

  constructor(
    private readonly run: LoggedRun,
    private readonly graph: Graph | undefined,
    private readonly project: Project,
  ) {
    const hasUnfinished = [...run.activities.values()].some(({ stage }) => stage !== "done");
    this.areListed = hasUnfinished || (graph?.requests().length ?? 0) > 0;
  }

  byQuotedId(message: LogMessage): Attribution | undefined {
    const quoted = idsIn(textOf(message)).flatMap((id) => this.openById().get(id)?.slice(0, MOST_GUESSES) ?? []);
    const imports = this.narrowed([...new Set(quoted)]);
    return attributeTo(imports, false) ?? attributeTo(this.withMostSimilarForm(message, imports), true);
  }

  byNamedType(message: LogMessage): Attribution | undefined {
    const words = textOf(message).match(/\b[a-z\d]+_\w+/g) ?? [];
    const type = words.find((word) => this.openByType().has(word) || this.project.declaration(word));
    if (type === undefined) return undefined;
    return attributeTo(this.narrowed(this.openByType().get(type) ?? []), false) ?? { type };
  }

  /** `types` are those whose importer is known to use the error's words. */
  byWording(types: readonly string[]): Attribution | undefined {
    const found = attributeTo(this.narrowed(types.flatMap((type) => this.openByType().get(type) ?? [])), true);
    if (found !== undefined || this.areListed || types.length === 0 || types.length > MOST_TYPES) return found;
    return types.length === 1 ? { type: types[0] } : { types };
  }

  byExpectedForm(message: LogMessage): Attribution | undefined {
    if (!REFUSAL.test(message.heading)) return undefined;
    return attributeTo(this.withMostSimilarForm(message, this.narrowed(this.open())), true);
  }

  /** For the last error, when all others have their import. */
  byElimination(): Attribution | undefined {
    return this.areListed ? attributeTo(this.narrowed(this.open()), this.open().length > 1) : undefined;
  }

  /** Those that have no error yet, and of these the ones with a sign against them, if any has. */
  private narrowed(imports: readonly OpenImport[]): OpenImport[] {
    const free = imports.filter(({ address }) => !this.taken.has(address));
    const stuck = free.filter(({ isStuck }) => isStuck);
    return stuck.length > 0 ? stuck : free;
  }

  private withMostSimilarForm(message: LogMessage, imports: readonly OpenImport[]): OpenImport[] {
    const text = squashed(textOf(message));
    const scored = [...groupBy(imports, ({ type }) => type)].map(([type, group]) => ({
      group,
      score: likeness(text, type, this.project),
    }));
    const best = Math.max(1, ...scored.map(({ score }) => score));
    return scored.flatMap(({ group, score }) => (score === best ? group : []));
  }
}

/** Finds the import that each message of a run is about. Providers seldom name it. The surest ways are tried first. */
export function attributeMessages(
  run: LoggedRun,
  messages: readonly LogMessage[],
  graph: Graph | undefined,
  project: Project,
  typesSaying: (text: string) => readonly string[],
): Map<LogMessage, Attribution> {
  const found = new Map<LogMessage, Attribution>();
  const guesses = new Guesses(run, graph, project);
  const remaining = (): LogMessage[] => messages.filter((message) => !found.has(message));
  const tryOnRemaining = (find: (message: LogMessage) => Attribution | undefined, most = Infinity): void => {
    for (const message of remaining().slice(0, most)) {
      const attribution = find(message);
      if (!attribution) continue;
      found.set(message, attribution);
      for (const address of [attribution.address, ...(attribution.also ?? [])]) guesses.taken.add(address);
    }
  };

  tryOnRemaining((message) => byPlace(message, graph));
  tryOnRemaining((message) => guesses.byQuotedId(message));
  tryOnRemaining((message) => guesses.byNamedType(message), MOST_GUESSES);
  tryOnRemaining((message) => guesses.byWording(typesSaying(textOf(message))), MOST_GUESSES);
  tryOnRemaining((message) => guesses.byExpectedForm(message), MOST_GUESSES);
  if (remaining().length === 1) tryOnRemaining(() => guesses.byElimination());
  return found;
}
