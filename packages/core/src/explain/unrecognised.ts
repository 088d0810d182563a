import { compact } from "../report/report.js";
import type { Unrecognised } from "./explanation.js";
import type { LogMessage } from "./read/log-message.js";
import type { EventInContext } from "./event-in-context.js";
import { excerpt } from "./scrub.js";

const LONGEST_HEADING = 160;
const LONGEST_EXCERPT = 200;

/** Errors whose detail is the configuration's own text or a script's output, and so may hold any value. */
const FREE_TEXT = /^Invalid value for|condition failed|assertion failed|provisioner error|^External Program/;

/** An error that no rule knows, with as much of its words as is safe to repeat. */
export function unrecognisedOf(
  { heading, detail, logLine }: LogMessage,
  { event, mask }: EventInContext,
  address: string | undefined,
): Unrecognised {
  const start = event.kind === "panic" || FREE_TEXT.test(heading) ? "" : excerpt(mask(detail), LONGEST_EXCERPT);
  return compact({ heading: excerpt(mask(heading), LONGEST_HEADING), excerpt: start || undefined, address, logLine });
}
