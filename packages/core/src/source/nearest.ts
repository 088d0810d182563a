/** How many names on each side of a sorted position are compared. It keeps many searches of many names near linear. */
const WINDOW = 6;
const LONGEST = 200;

const reverse = (text: string): string => text.split("").reverse().join("");

/** Edits between two texts, where swapping neighbours is one. */
function distance(left: string, right: string): number {
  let start = 0;
  while (start < left.length && left[start] === right[start]) start++;
  const a = left.slice(start, start + LONGEST);
  const b = right.slice(start, start + LONGEST);
  let twoAbove: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (twoAbove[j - 2] ?? Infinity) + 1 : Infinity;
      const replaced = (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row.push(Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    twoAbove = above;
    above = row;
  }
  return above[b.length] ?? 0;
}

function around(sorted: readonly string[], text: string): string[] {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return sorted.slice(Math.max(0, low - WINDOW), low + WINDOW);
}

/** Finds the name most like a misspelt one, among those that share its start or its end. */
export function nearestAmong(names: readonly string[]): (text: string, tolerance: number) => string | undefined {
  const byStart = [...names].sort();
  const byEnd = names.map(reverse).sort();
  return (text, tolerance) => {
    let best: string | undefined = undefined;
    let least = tolerance + 1;
    for (const name of new Set([...around(byStart, text), ...around(byEnd, reverse(text)).map(reverse)])) {
      const contained = text !== "" && name !== "" && (name.startsWith(text) || text.startsWith(name));
      if (!contained && Math.abs(name.length - text.length) >= least) continue;
      const edits = Math.min(distance(text, name), contained ? tolerance : Infinity);
      if (edits < least) {
        best = name;
        least = edits;
      }
      if (least === 1) break;
    }
    return best;
  };
}
