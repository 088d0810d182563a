/** A moment as RFC 3339 writes it. */
export interface Timestamp {
  /** Nanoseconds since 1970. */
  readonly nanoseconds: bigint;
  /** Minutes east of UTC. */
  readonly offset: number;
}

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))$/;

/** Reads an RFC 3339 timestamp, or gives undefined where the text is none. */
export function parseTimestamp(text: string): Timestamp | undefined {
  const [, local = "", fraction = "", sign, hours = "0", minutes = "0"] = RFC_3339.exec(text) ?? [];
  const date = new Date(`${local}Z`);
  // A date such as February 30 is read as one in March.
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 19) !== local) return undefined;
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const nanoseconds =
    BigInt(date.getTime() - offset * 60_000) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
  return { nanoseconds, offset };
}

/** A date whose UTC fields show the timestamp's local time. */
export function wallClock({ nanoseconds, offset }: Timestamp): Date {
  const roundsUp = nanoseconds % 1_000_000n < 0n;
  return new Date(Number(nanoseconds / 1_000_000n) - Number(roundsUp) + offset * 60_000);
}

/** An offset as `+02:00` or `+0200`. */
export function formatOffset(offset: number, separator: string): string {
  const two = (part: number): string => String(Math.floor(part)).padStart(2, "0");
  return `${offset < 0 ? "-" : "+"}${two(Math.abs(offset) / 60)}${separator}${two(Math.abs(offset) % 60)}`;
}

/** Writes a timestamp to the second. */
export function formatTimestamp(time: Timestamp): string {
  const local = wallClock(time)
    .toISOString()
    .slice(0, -5)
    .replace(/^\+0|^(-)00/, "$1");
  return local + (time.offset === 0 ? "Z" : formatOffset(time.offset, ":"));
}
