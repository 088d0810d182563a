import type { LogEvent, Notice } from "../../model/log-event.js";
import { addressAtStart, addressIn } from "./log-address.js";
import type { LoggedRun } from "./logged-run.js";

/** An event as the log has it, before it is attributed to an import and before its secrets are masked. */
export interface LogMessage {
  readonly kind: LogEvent["kind"];
  readonly heading: string;
  readonly detail: string;
  readonly logLine: number;
  readonly run: LoggedRun;
  /** It may be a quotation and no error, so it counts only if its words are known. */
  readonly isDoubtful?: boolean;
  readonly frames?: readonly string[] | undefined;
  readonly hasCrashBanner?: boolean | undefined;
  readonly notice?: Notice | undefined;
  /** The short name of the provider whose configuration the engine points to. */
  readonly provider?: string | undefined;
  readonly typedAddress?: string | undefined;
  /** The engine points to a line that it cannot quote, as it does in the configuration that it has just generated. */
  readonly lacksSource?: boolean | undefined;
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
export const textOf = ({ heading, detail }: Pick<LogMessage, "heading" | "detail">): string =>
  folded(`${heading} ${detail}`);

/** The name of the argument that a line of source sets. */
export const argumentOf = (source: string): string | undefined => /^\s*([a-z_]{1,40})\s*=/.exec(source)?.[1];

/** Terraform 0.11 frames a provider's error: `ADDRESS (import id: ID): import ADDRESS (id: ID): ERROR`. */
function unframed(heading: string): Pick<LogMessage, "heading" | "address" | "id"> | undefined {
  const address = addressAtStart(heading);
  const rest = heading.slice(address?.length);
  const [framing, id] = /^(?: \(import id: (.{0,1000}?)\))?: /.exec(rest) ?? [];
  if (address === undefined || framing === undefined || !address.includes("_")) return undefined;
  return { address, id, heading: rest.slice(framing.length).replace(/^import \S+ \(id: .{0,1000}?\): /, "") };
}

/** A message with its texts folded, and with the address that they name. */
export function messageOf(given: LogMessage): LogMessage {
  const heading = folded(given.heading);
  const message = { ...given, heading, detail: folded(given.detail), ...unframed(heading) };
  return { ...message, address: message.address ?? addressIn(textOf(message)) };
}
