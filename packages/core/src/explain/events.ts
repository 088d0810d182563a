import { groupBy } from "../source/group-by.js";
import { textOf, type Entry } from "./read/entry.js";
import { commandOf, type Transcript } from "./read/transcript.js";

/** What the engine says when a provider's process has gone. */
const LOST_PLUGIN =
  /^(?:Plugin did not respond|Request cancelled|Plugin error|The \S+ plugin crashed|rpc error: code = (?:Unavailable|Canceled)|(?:unexpected )?EOF|connection is shut down)/;

const startOf = ({ heading }: Entry): string => heading.slice(0, 200);

/** `TF_LOG` names the instance behind an error. Its errors stand alone where the output was not kept. */
function withLogged({ entries, logged: all }: Transcript, familiarity: (text: string) => number): Entry[] {
  const logged = all.filter((each) => !each.isDoubtful || familiarity(textOf(each)) > 0);
  const precise = logged.some(({ id }) => id !== undefined) ? logged.filter(({ id }) => id !== undefined) : logged;
  if (!entries.some(({ kind }) => kind === "error")) return [...entries, ...precise.filter(({ run }) => !run.finished)];
  const byStart = groupBy(precise, (each) => (each.address === undefined ? undefined : startOf(each)));
  return entries.map((entry) => {
    const [same] = (entry.address === undefined && entry.file === undefined && byStart.get(startOf(entry))) || [];
    return same ? { ...entry, address: same.address, id: same.id } : entry;
  });
}

/** A crash is one event, although the engine reports each call that it cut short. */
function withOneCrash(entries: readonly Entry[]): Entry[] {
  const isLost = ({ kind, heading }: Entry): boolean => kind === "error" && LOST_PLUGIN.test(heading);
  const lost = entries.filter(isLost);
  const [first] = lost;
  const hasPanic = entries.some(({ kind }) => kind === "panic");
  // Calls that were only cancelled name bystanders.
  const named = lost.filter(({ address, heading }) => address !== undefined && !/cancel/i.test(heading));
  const { address, file, line } = (named.length === 1 ? named[0] : undefined) ?? {};
  return entries.flatMap((entry) => {
    if (entry.kind === "panic" && first) return { ...entry, address, file, line, run: first.run };
    return isLost(entry) && (hasPanic || entry !== first) ? [] : entry;
  });
}

/** A prompt did no harm where the run went on. */
const wasAnswered = ({ kind, heading, run }: Entry): boolean =>
  kind === "notice" &&
  heading.startsWith("A prompt") &&
  (run.finished || (heading.includes(" var.") && (run.activities.size > 0 || run.failed)));

/** The events of a log in order, each once: wrappers and `init` repeat them. */
export function eventsOf(transcript: Transcript, familiarity: (text: string) => number): Entry[] {
  const errors = transcript.entries.filter(({ kind }) => kind === "error").length;
  const repeatsUsage = ({ heading }: Entry): boolean => errors > 1 && heading.startsWith("Usage: ");
  const entries = withOneCrash(withLogged(transcript, familiarity)).filter(
    (entry) => !wasAnswered(entry) && !repeatsUsage(entry),
  );
  const keyOf = (entry: Entry): string =>
    [textOf(entry), entry.address ?? commandOf(entry.run)?.address, entry.file, entry.line].join("\n");
  return [...groupBy(entries, keyOf).values()].map(([first]) => first).sort((a, b) => a.logLine - b.logLine);
}
