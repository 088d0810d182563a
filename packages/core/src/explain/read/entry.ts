import type { LogEvent } from "../../model/log-event.js";
import { addressAtStart, addressIn } from "./log-address.js";
import type { Run } from "./run.js";

/** An event as the log has it, before it is tied to an import and before its secrets are masked. */
export interface Entry {
  readonly kind: LogEvent["kind"];
  readonly heading: string;
  readonly detail: string;
  readonly logLine: number;
  readonly run: Run;
  /** It may be a quotation and no error, so it counts only if its words are known. */
  readonly isDoubtful?: boolean;
  readonly frames?: readonly string[] | undefined;
  readonly address?: string | undefined;
  readonly id?: string | undefined;
  /** The resource type, where the log gives no whole address. */
  readonly type?: string | undefined;
  /** Where in the configuration the engine points. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly block?: string | undefined;
  readonly argument?: string | undefined;
}

/** All that a signature sees of one event. */
const LONGEST_TEXT = 4000;

/** Text on one line, within the bound. */
export const folded = (text: string): string =>
  text
    .slice(0, 2 * LONGEST_TEXT)
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_TEXT);

/** The heading and the detail together. */
export const textOf = ({ heading, detail }: Pick<Entry, "heading" | "detail">): string =>
  folded(`${heading} ${detail}`);

/** The name of the argument that a line of source sets. */
export const argumentOf = (source: string): string | undefined => /^\s*([a-z_]{1,40})\s*=/.exec(source)?.[1];

/** Terraform 0.11 frames a provider's error: `ADDRESS (import id: ID): import ADDRESS (id: ID): ERROR`. */
function unframed(heading: string): Pick<Entry, "heading" | "address" | "id"> | undefined {
  const address = addressAtStart(heading);
  const rest = heading.slice(address?.length);
  const [framing, id] = /^(?: \(import id: (.{0,1000}?)\))?: /.exec(rest) ?? [];
  if (address === undefined || framing === undefined || !address.includes("_")) return undefined;
  return { address, id, heading: rest.slice(framing.length).replace(/^import \S+ \(id: .{0,1000}?\): /, "") };
}

/** An entry with its texts folded, and with the address that they name. */
export function entryOf(given: Entry): Entry {
  const heading = folded(given.heading);
  const entry = { ...given, heading, detail: folded(given.detail), ...unframed(heading) };
  return { ...entry, address: entry.address ?? addressIn(textOf(entry)) };
}
