/** `lists.flat()`, which takes ten times as long in Node 20. It is for lists with an entry for each instance. */
export function flatten<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) list.forEach((item) => all.push(item));
  return all;
}
