/** A name without its leading slash. Akeyless takes `/a/b` and `a/b` for the same item. */
export const withoutSlash = (name: string): string => name.replace(/^\//, "");

/** Whether two names are those of one item. */
export const sameItem = (a: string, b: string): boolean => withoutSlash(a) === withoutSlash(b);
