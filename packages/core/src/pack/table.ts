import { remember } from "../source/once.js";

/** Rows by key, each parsed when it is first asked for. */
export interface Table<Row> {
  get(key: string): Row | undefined;
  keys(): string[];
}

/**
 * Reads generated data that has one row on each line: a key, a space and JSON. A string costs a program almost
 * nothing at start-up, where an object literal of the same size would be compiled and built.
 */
export function defineTable<Row>(text: string): Table<Row> {
  const rows = new Map<string, Row | undefined>();
  const read = (key: string): Row | undefined => {
    // The first row has no line end before it, and -1 leads to its start.
    const start = text.indexOf(`\n${key} `) + 1;
    if (!text.startsWith(`${key} `, start)) return undefined;
    const end = text.indexOf("\n", start);
    return JSON.parse(text.slice(start + key.length, end < 0 ? undefined : end)) as Row;
  };
  return {
    get: (key) => remember(rows, key, () => read(key)),
    keys: () => text.match(/^\S+/gm) ?? [],
  };
}
