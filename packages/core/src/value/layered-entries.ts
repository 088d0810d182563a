import type { Value } from "./value.js";

type Entries = ReadonlyMap<string, Value>;

/** A few entries on top of many, which are shared and not copied. Only a walk over all of them costs their number. */
export class LayeredEntries implements Entries {
  readonly size: number;
  /** The entries of the base that those on top replace. They must hold no mark and no unknown. */
  readonly covered = new Map<string, Value>();

  constructor(
    readonly base: Entries,
    readonly top: Entries,
  ) {
    for (const key of top.keys()) {
      const value = base.get(key);
      if (value) this.covered.set(key, value);
    }
    this.size = base.size + top.size - this.covered.size;
  }

  get(key: string): Value | undefined {
    return this.top.get(key) ?? this.base.get(key);
  }

  has(key: string): boolean {
    return this.top.has(key) || this.base.has(key);
  }

  entries(): MapIterator<[string, Value]> {
    return this.flattened().entries();
  }

  keys(): MapIterator<string> {
    return this.flattened().keys();
  }

  values(): MapIterator<Value> {
    return this.flattened().values();
  }

  forEach(visit: (value: Value, key: string, entries: Entries) => void): void {
    this.flattened().forEach(visit);
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }

  private flattened(): Entries {
    const all = new Map(this.base);
    for (const [key, value] of this.top) all.set(key, value);
    return all;
  }
}
