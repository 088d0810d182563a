import { groupBy } from "../../source/group-by.js";
import type { Line } from "./log-lines.js";

const [NARROWEST, WIDEST] = [30, 400];

/** Whether a line can be the rest of the one before it. */
function continues(previous: string, { text }: Line): boolean {
  if (text.trim() === "" || /^(?:[^ -~]|(?:Error|Warning): )/.test(text)) return false;
  return !(/(?:\.\.\.|[\]!])$/.test(previous) && /^ *(?:[\w-]+\.[\w-]|[A-Z])/.test(text));
}

/** The widths at which a terminal may have cut these lines: the longest line's, and the most frequent. */
export function cutWidths(lines: readonly Line[]): { widest: number | undefined; commonest: number | undefined } {
  const longest = lines.reduce((most, { width }) => Math.max(most, width), 0);
  const cuts = groupBy(lines.slice(1).keys(), (index) => {
    const [line, next] = [lines[index], lines[index + 1]];
    const isCut = line && next && line.width >= NARROWEST && line.width <= WIDEST && continues(line.text, next);
    return isCut ? line.width : undefined;
  });
  const [[commonest, often] = []] = [...cuts].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b - a);
  const count = cuts.get(longest)?.length ?? 0;
  // The engine wraps its own prose just under 78 columns, and any log has a longest line.
  const isTerminal = count > 2 || (count > 0 && longest % 10 === 0) || (count > 1 && longest > 78);
  return {
    widest: isTerminal ? longest : undefined,
    commonest: often && count > 0 && often.length < 2 ? longest : commonest,
  };
}

/** Joins the lines that a terminal of this width cut. One that is a character short has lost a final space. */
export function unwrap(lines: readonly Line[], width: number): Line[] {
  const joined: Line[] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    const whole = joined.at(-1);
    const missing = width - (previous?.width ?? 0);
    if (whole && previous && (missing === 0 || missing === 1) && continues(previous.text, line)) {
      joined[joined.length - 1] = { ...whole, text: whole.text + " ".repeat(missing) + line.text };
    } else joined.push(line);
    previous = line;
  }
  return joined;
}
