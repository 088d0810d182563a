import { stripPrefixes } from "./strip-prefixes.js";

/** One line of a log, without colours and without what a wrapper put before it. */
export interface Line {
  readonly text: string;
  /** Its line in the log, from 1. */
  readonly number: number;
  /** Its length on the screen, prefixes included. */
  readonly width: number;
  /** Its level, where it is a line of `TF_LOG`. */
  readonly level: string | undefined;
}

/** More than any message takes. The rest of a line is never read. */
const LONGEST_LINE = 100_000;

/** Pasting drops the escape byte or spells it out, so colours are also known without it. */
const COLOURS = new RegExp(
  [
    String.raw`\x1b\[8mha:[\w+/=]*`,
    String.raw`\x1b\[[\d;?]{0,24}[A-Za-z]`,
    String.raw`(?:\^\[|\\u001[bB]|\\x1[bB]|\\033|\\e|#033|ESC|[␛←\uFFFD?])?\[(?:\d{1,3}(?:;\d{1,3}){0,6}m|0K)`,
    String.raw`[\0\x1b\uFEFF]`,
  ].join("|"),
  "g",
);

const ENTITIES: Readonly<Record<string, string>> = { quot: '"', "#34": '"', "#39": "'", lt: "<", gt: ">", amp: "&" };

/** The lines of an output that was kept in one string, as by a task runner, or whose line breaks were lost. */
function unfolded(text: string): string[] {
  if (text.includes("\r")) return text.split("\r").filter((part) => part !== "");
  if (text.length < 80 || !/Error: |panic: |\\n/.test(text) || /\[(?:TRACE|DEBUG)\]|"@level|^\{"log/.test(text))
    return [text];
  if (
    /\\n.{0,40}(?:Error: |panic: |Usage: |Plan: \d|Import succ)|Error: .{0,400}\\n/.test(text.slice(0, LONGEST_LINE)) &&
    !/^.{0,40}│/.test(text)
  ) {
    return text.replace(/\\(["\\])|\\t/g, (_, escaped?: string) => escaped ?? " ").split(/(?:\\r)?\\n/);
  }
  if (text.includes("%0A")) return text.split("%0A");
  return text.indexOf("│") === text.lastIndexOf("│") ? [text] : text.split(/(?=[╷│╵])/);
}

function lineOf(raw: string, number: number): Line {
  const visible = raw
    .slice(0, LONGEST_LINE)
    .replace(COLOURS, "")
    .replace(/&(quot|#3[49]|lt|gt|amp);|\u00A0/g, (_, name: string) => ENTITIES[name] ?? " ");
  const { text, level } = stripPrefixes(visible);
  return { text, number, width: visible.length, level };
}

/** A log's lines, one at a time. A run of empty lines gives one, and the bodies that `TF_LOG` quotes give none. */
export function* logLines(log: string): Generator<Line> {
  let wasEmpty = false;
  let wasDebug = false;
  for (let start = 0, number = 1; start < log.length; number++) {
    const found = log.indexOf("\n", start);
    const next = found < 0 ? log.length : found;
    let end = next;
    while (end > start && log[end - 1] === "\r") end--;
    const isSkipped: boolean = end === start ? wasEmpty : wasDebug && log.startsWith("  | ", start);
    for (const part of isSkipped ? [] : unfolded(log.slice(start, end))) {
      const line = lineOf(part, number);
      wasDebug = line.level !== undefined;
      yield line;
    }
    wasEmpty = end === start;
    start = next + 1;
  }
}
