/** A function that computes its result on the first call and keeps it. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

/** The value of a `Map` or `WeakMap` for a key, computed and stored if there is none yet. */
export function remember<Key, T>(
  map: Pick<Map<Key, T>, "get" | "has"> & { set(key: Key, value: T): unknown },
  key: Key,
  compute: () => T,
): T {
  const found = map.get(key);
  if (found !== undefined || map.has(key)) return found as T;
  const value = compute();
  map.set(key, value);
  return value;
}
