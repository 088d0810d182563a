import { groupBy } from "../../source/group-by.js";
import type { Line } from "./log-lines.js";

const NARROWEST = 30;
const WIDEST = 400;

/** Whether a line can be the rest of the one before it. */
function continues(previous: string, { text }: Line): boolean {
  if (text.trim() === "" || /^(?:[^ -~]|(?:Error|Warning): |\{"(?:@level|log)")/.test(text)) return false;
  return !(/(?:\.\.\.|[\]!])$/.test(previous) && /^ *(?:[\w-]+\.[\w-]|[A-Z])/.test(text));
}

/** The widths at which a terminal may have cut these lines. One is `evident` where it is unlikely to be chance. */
export function cutWidths(lines: readonly Line[]): { evident: number[]; possible: number[] } {
  const longest = lines.reduce((most, { width }) => Math.max(most, width), 0);
  const cuts = groupBy(lines.slice(1).keys(), (index) => {
    const line = lines[index];
    const next = lines[index + 1];
    const isCut = line && next && line.width >= NARROWEST && line.width <= WIDEST && continues(line.text, next);
    return isCut ? line.width : undefined;
  });
  const count = cuts.get(longest)?.length ?? 0;
  // The engine wraps its own prose just under 78 columns, and any log has a longest line.
  const isEvident = count > 2 || (count > 0 && longest % 10 === 0) || (count > 1 && longest > 78);
  const commonest = [...cuts].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b - a).slice(0, 1);
  const possible = longest > WIDEST ? [] : [longest, longest + 1];
  return { evident: isEvident ? [longest] : [], possible: [...possible, ...commonest.map(([width]) => width)] };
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
