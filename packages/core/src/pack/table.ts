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
    const start = text.startsWith(`${key} `) ? 0 : text.indexOf(`\n${key} `) + 1 || -1;
    if (start < 0) return undefined;
    const end = text.indexOf("\n", start);
    return JSON.parse(text.slice(start + key.length, end < 0 ? undefined : end)) as Row;
  };
  return {
    get(key) {
      if (!rows.has(key)) rows.set(key, read(key));
      return rows.get(key);
    },
    keys: () => text.match(/^\S+/gm) ?? [],
  };
}
