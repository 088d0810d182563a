const MOST_SHOWN = 6;

/** `a, b and c`, cut short where there are many. */
export function listed(items: readonly string[], total = items.length): string {
  const shown = items.slice(0, MOST_SHOWN);
  const last = total > shown.length ? `${total - shown.length} more` : shown.pop();
  return shown.length === 0 ? (last ?? "") : `${shown.join(", ")} and ${last ?? ""}`;
}

/** `1 import`, `2 imports`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
