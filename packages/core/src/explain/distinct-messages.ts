import { groupBy } from "../source/group-by.js";
import { textOf, type LogMessage } from "./read/log-message.js";
import { commandOf, type ParsedLog } from "./read/parsed-log.js";

/** What the engine says when a provider's process has gone. */
const LOST_PLUGIN =
  /^(?:Plugin did not respond|Request cancelled|Plugin error|The \S+ plugin crashed|rpc error: code = (?:Unavailable|Canceled)|(?:unexpected )?EOF|connection is shut down)/;

const startOf = ({ heading }: LogMessage): string => heading.slice(0, 200);

/** `TF_LOG` names the instance behind an error. Its errors stand alone where the output was not kept. */
function withLogged({ messages, logged: all }: ParsedLog, howWellKnown: (text: string) => number): LogMessage[] {
  const logged = all.filter((each) => !each.isDoubtful || howWellKnown(textOf(each)) > 0);
  const precise = logged.some(({ id }) => id !== undefined) ? logged.filter(({ id }) => id !== undefined) : logged;
  if (!messages.some(({ kind }) => kind === "error"))
    return [...messages, ...precise.filter(({ run }) => !run.finished)];
  const byStart = groupBy(precise, (each) => (each.address === undefined ? undefined : startOf(each)));
  return messages.map((message) => {
    const isUnplaced = message.address === undefined && message.file === undefined;
    const same = isUnplaced ? byStart.get(startOf(message))?.[0] : undefined;
    return same ? { ...message, address: same.address, id: same.id } : message;
  });
}

/** A crash is one event, although the engine reports each call that it cut short. */
function withOneCrash(messages: readonly LogMessage[]): LogMessage[] {
  const isLost = ({ kind, heading }: LogMessage): boolean => kind === "error" && LOST_PLUGIN.test(heading);
  const lost = messages.filter(isLost);
  const [first] = lost;
  const hasPanic = messages.some(({ kind }) => kind === "panic");
  // Calls that were only cancelled name bystanders.
  const named = lost.filter(({ address, heading }) => address !== undefined && !/cancel/i.test(heading));
  const { address, file, line } = (named.length === 1 ? named[0] : undefined) ?? {};
  return messages.flatMap((message) => {
    if (message.kind === "panic" && first) return { ...message, address, file, line, run: first.run };
    return isLost(message) && (hasPanic || message !== first) ? [] : message;
  });
}

/** A prompt did no harm where the run went on. */
function wasAnswered({ notice, run }: LogMessage): boolean {
  if (notice?.code === "provider-prompt") return run.finished;
  return notice?.code === "variable-prompt" && (run.finished || run.failed || run.activities.size > 0);
}

/** The messages of a log in order, each once: wrappers and `init` repeat them. */
export function distinctMessages(log: ParsedLog, howWellKnown: (text: string) => number): LogMessage[] {
  const errors = log.messages.filter(({ kind }) => kind === "error").length;
  const repeatsUsage = ({ heading }: LogMessage): boolean => errors > 1 && heading.startsWith("Usage: ");
  const messages = withOneCrash(withLogged(log, howWellKnown)).filter(
    (message) => !wasAnswered(message) && !repeatsUsage(message),
  );
  return [...groupBy(messages, keyOf).values()].map(([first]) => first).sort((a, b) => a.logLine - b.logLine);
}

function keyOf(message: LogMessage): string {
  const { notice, typedAddress, file, line } = message;
  const address = message.address ?? commandOf(message.run)?.address;
  return JSON.stringify([textOf(message), notice, typedAddress, address, file, line]);
}
