import { textOf } from "./log-message.js";
import { logLines } from "./log-lines.js";
import { readLog } from "./read-log.js";
import type { ParsedLog } from "./parsed-log.js";
import { cutWidths, unwrap } from "./unwrap.js";

/** A longer log was written to a file, and no terminal has cut its lines. */
const LONGEST_PASTE = 500_000;

/**
 * Reads a log. Nothing marks where a terminal cut a line, so a short one is read in each way that it may have been
 * wrapped, and the reading that makes the most sense wins.
 */
export function bestReading(log: string, howWellKnown: (text: string) => number): ParsedLog {
  if (log.length > LONGEST_PASTE) return readLog(logLines(log));
  const lines = [...logLines(log)];
  const { evident, possible } = cutWidths(lines);
  const cutAt = (width: number): ParsedLog => readLog(unwrap(lines, width));
  // The first of equally good readings wins, so the likelier ones come first.
  const readings = [...evident.map(cutAt), readLog(lines), readLog(lines, " "), ...possible.map(cutAt)];
  const scores = readings.map((reading) => scoreOf(reading, howWellKnown));
  return readings[scores.indexOf(Math.max(...scores))] ?? readLog(lines);
}

/** How much sense a reading makes: a point for each step, address and stack frame, and more for known words. */
function scoreOf({ understood, messages }: ParsedLog, howWellKnown: (text: string) => number): number {
  let score = understood;
  for (const message of messages) {
    const { notice, typedAddress, address, frames = [] } = message;
    score += howWellKnown(textOf(message)) + frames.length;
    if (address !== undefined) score += 1;
    if (notice !== undefined || typedAddress !== undefined) score += 4;
  }
  return score;
}
