import type { LogEvent } from "../model/log-event.js";
import { textOf, type LogMessage } from "./read/log-message.js";

/** "ID" as a word of its own, and what providers say in its place. `api_id` is an argument. */
const ID_WORD = /(?<![\w(-])(?:ids?|identifier|specifier|import(?:ing)?|resource-id)(?![\w)-])|format of resource/i;
/** The ID of something else: "invalid client ID". */
const OTHER_ID = /\b(?:client|tenant|api|app|access|access key|request|correlation) (?:id|identifier)\b/gi;
/** A value that an error calls an ID. */
const QUOTED_ID = /\bID:? \(?"([^"]{1,2000})"/;
const EMPTY_VALUE = /(?:\(|parsing |ID )""/;
/** An ID shorter than this also stands within ordinary words. */
const SHORT = 4;

function holdsId(text: string, id: string): boolean {
  return id.length >= SHORT ? text.includes(id) : text.split(/[\s"'()[\],:]/).includes(id);
}

/** What is known of the import that a message may be about. */
interface About {
  readonly address: string | undefined;
  readonly id: string | undefined;
  readonly action: LogEvent["action"];
  /** Whether these are known words of some type's importer. */
  readonly isImportersWording: () => boolean;
}

/** Whether the log shows that an error concerns an import ID. Providers refuse other values in the same words. */
export function isAboutId(message: LogMessage, { address, id, action, isImportersWording }: About): boolean {
  if (message.provider !== undefined || (action ?? "import") !== "import") return false;
  if (address?.startsWith("data.") === true) return false;
  // An importer's errors have no place in the configuration, unless it is the import block.
  if (message.file !== undefined && message.block !== "import") return false;

  const text = textOf(message);
  if (id !== undefined && holdsId(text, id)) return true;
  // The importer has not answered yet, and the ID is all that it was given.
  const stage = message.run.activities.get(address ?? "")?.stage;
  if (stage === "started") return true;
  // No engine hands an importer an empty ID. This one was missing from state.
  if (EMPTY_VALUE.test(text)) return false;
  // While it reads the object, a provider also parses the IDs of what the object refers to.
  const quoted = QUOTED_ID.exec(text)?.[1];
  if (stage === "read" && id !== undefined && quoted !== undefined && !id.includes(quoted)) return false;
  return ID_WORD.test(text.replace(OTHER_ID, "")) || isImportersWording();
}
