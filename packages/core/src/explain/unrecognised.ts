import { compact } from "../report/report.js";
import type { Unrecognised } from "./explanation.js";
import type { Entry } from "./read/entry.js";
import type { Scene } from "./scene.js";
import { excerpt } from "./scrub.js";

const [LONGEST_HEADING, LONGEST_EXCERPT] = [160, 200];

/** Errors whose detail is the configuration's own text or a script's output, and so may hold any value. */
const FREE_TEXT = /^Invalid value for|condition failed|assertion failed|provisioner error|^External Program/;

/** An error that no rule knows, with as much of its words as is safe to repeat. */
export function unrecognisedOf(
  { heading, detail, logLine }: Entry,
  { event, mask }: Scene,
  address: string | undefined,
): Unrecognised {
  const start = event.kind === "panic" || FREE_TEXT.test(heading) ? "" : excerpt(mask(detail), LONGEST_EXCERPT);
  return compact({ heading: excerpt(mask(heading), LONGEST_HEADING), excerpt: start || undefined, address, logLine });
}
