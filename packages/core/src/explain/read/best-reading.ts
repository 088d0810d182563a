import { textOf } from "./entry.js";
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
export function bestReading(log: string, isKnown: (text: string) => boolean): Transcript {
  if (log.length > LONGEST_PASTE) return readLog(logLines(log));
  const lines = [...logLines(log)];
  const { widest, commonest } = cutWidths(lines);
  const readings = [
    ...(widest === undefined ? [] : [readLog(unwrap(lines, widest))]),
    readLog(lines),
    readLog(lines, " "),
    ...(commonest === undefined || commonest === widest ? [] : [readLog(unwrap(lines, commonest))]),
  ];
  const sense = ({ understood, entries }: Transcript): number =>
    entries.reduce(
      (sum, entry) => sum + 2 * Number(isKnown(textOf(entry))) + Number(entry.address !== undefined),
      understood,
    );
  const scores = readings.map(sense);
  return readings[scores.indexOf(Math.max(...scores))] ?? readLog(lines);
}
