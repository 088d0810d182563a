import fc from "fast-check";

/** Seeded choices, drawn from fast-check. */
export class Dice {
  constructor(private readonly draw: fc.GeneratorValue) {}

  /** A whole number from 0 to `max`. */
  upTo(max: number): number {
    return this.draw(fc.nat, max);
  }

  chance(percent: number): boolean {
    return this.upTo(99) < percent;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items.length === 0 ? undefined : items[this.upTo(items.length - 1)];
  }

  oneOf<T>(first: T, ...others: T[]): T {
    const index = this.upTo(others.length);
    return index === 0 ? first : (others[index - 1] as T);
  }

  /** The result of one of the makers. One that gives nothing does not apply, so another is drawn. */
  attempt<T>(...makers: (() => T | undefined | false)[]): T {
    for (;;) {
      const made = this.pick(makers)?.();
      if (made !== undefined && made !== false) return made;
    }
  }
}

/** The same values for the same seed. */
export function sample<T>(make: (dice: Dice) => T, seed: number, count: number): T[] {
  const arbitrary = fc.gen().map((draw) => make(new Dice(draw)));
  return fc.sample(fc.noBias(arbitrary), { seed, numRuns: count });
}
