import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { LogContext, LogEvent } from "../model/log-event.js";
import type { Whereabouts } from "./foreseen-findings.js";
import { textOf, type Entry } from "./read/entry.js";
import { withoutCredentials } from "./scrub.js";
import { hasSecretId, withoutId, withoutSecretIds } from "./secret-ids.js";
import type { Surroundings } from "./surroundings.js";
import type { Tie } from "./tie.js";

/** One entry of a log as the rules see it. */
export interface Scene {
  readonly event: LogEvent;
  readonly context: LogContext;
  readonly where: Whereabouts;
  /** A part of the entry's text, without credentials and secret IDs. */
  readonly mask: (text: string) => string;
}

const importsByAddress = (graph: Graph): Map<string, Import> =>
  new Map(graph.imports().map((each) => [each.address, each]));

/** Makes an event of an entry. All that a rule sees of a log passes through here, and is masked. */
export function sceneOf(
  entry: Entry,
  { address, type, id }: Tie,
  graph: Graph | undefined,
  around: Surroundings,
): Scene {
  const { kind, frames = [], block, argument, run } = entry;
  const target = graph?.memo(importsByAddress).get(address ?? "");
  const declaration = target?.resource.declaration ?? (type === undefined ? undefined : around.declaration(type));
  const isSecret = id !== undefined && (hasSecretId(type ?? "", declaration) || withoutSecretIds(id, graph) !== id);
  const mask = (text: string): string =>
    withoutCredentials(withoutSecretIds(isSecret ? withoutId(text, id) : text, graph));
  const isImport = address !== undefined && (id !== undefined || target !== undefined);
  return {
    event: {
      ...{ kind, frames, address, type, block, argument },
      text: mask(textOf(entry)),
      id: isSecret ? undefined : id,
      action: run.activities.get(address ?? "")?.action ?? (isImport ? "import" : undefined),
    },
    context: {
      ...{ graph, target, declaration },
      engine: around.engine,
      via: run.via,
      command: run.via === "command" ? run.words : undefined,
      providerVersion: around.providerVersion,
      mentions: around.mentions,
    },
    where: { address, file: entry.file === undefined ? undefined : around.fileAt(entry.file), line: entry.line },
    mask,
  };
}
