import { textOf, type Entry } from "./entry.js";
import { logLines } from "./log-lines.js";
import { readLog } from "./read-log.js";
import type { Transcript } from "./transcript.js";
import { cutWidths, unwrap } from "./unwrap.js";

/** A longer log was written to a file, and no terminal has cut its lines. */
const LONGEST_PASTE = 500_000;

/**
 * Reads a log. Nothing marks where a terminal cut a line, so a short one is read in each way that it may have been
 * wrapped, and the reading that makes the most sense wins.
 */
export function bestReading(log: string, familiarity: (text: string) => number): Transcript {
  if (log.length > LONGEST_PASTE) return readLog(logLines(log));
  const lines = [...logLines(log)];
  const { evident, possible } = cutWidths(lines);
  const cutAt = (width: number): Transcript => readLog(unwrap(lines, width));
  const readings = [...evident.map(cutAt), readLog(lines), readLog(lines, " "), ...possible.map(cutAt)];
  const senseOf = (entry: Entry): number =>
    familiarity(textOf(entry)) + Number(entry.address !== undefined) + (entry.frames?.length ?? 0);
  const sense = ({ understood, entries }: Transcript): number =>
    entries.reduce((sum, entry) => sum + senseOf(entry), understood);
  const scores = readings.map(sense);
  return readings[scores.indexOf(Math.max(...scores))] ?? readLog(lines);
}
