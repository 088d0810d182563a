/** A block of IP addresses. A single address is a block of full length. */
export interface Network {
  /** Its first address. */
  readonly base: bigint;
  readonly length: number;
  readonly bits: 32 | 128;
}

/** Leading zeros are allowed, and do not mean octal. */
function parseVersion4(text: string): bigint | undefined {
  const parts = text.split(".", 5);
  if (parts.length !== 4 || !parts.every((part) => /^\d+$/.test(part) && Number(part) < 256)) return undefined;
  return BigInt(parts.reduce((sum, part) => sum * 256 + Number(part), 0));
}

function parseVersion6(text: string): bigint | undefined {
  const lastColon = text.lastIndexOf(":");
  const embedded = parseVersion4(text.slice(lastColon + 1));
  const halves = (embedded === undefined ? text : `${text.slice(0, lastColon)}:0:0`).split("::", 3);
  const [head = [], tail = []] = halves.map((half) => (half === "" ? [] : half.split(":", 9)));
  const missing = 8 - head.length - tail.length;
  if (halves.length > 2 || (halves.length === 2 ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...head, ...Array<string>(missing).fill("0"), ...tail];
  if (!groups.every((group) => /^[\da-f]+$/i.test(group) && parseInt(group, 16) <= 0xffff)) return undefined;
  return groups.reduce((sum, group) => (sum << 16n) + BigInt(parseInt(group, 16)), 0n) + (embedded ?? 0n);
}

/** How many addresses a block has. */
export const sizeOf = ({ bits, length }: Pick<Network, "bits" | "length">): bigint => 1n << BigInt(bits - length);

/** Reads `10.0.0.0/16` or `fd00::/8`. Without a length it is one address. */
export function parseNetwork(text: string): Network | undefined {
  const [host = "", suffix, extra] = text.split("/", 3);
  const bits = host.includes(":") ? 128 : 32;
  const address = bits === 32 ? parseVersion4(host) : parseVersion6(host);
  if (suffix !== undefined && !/^\d+$/.test(suffix)) return undefined;
  const length = suffix === undefined ? bits : Number(suffix);
  if (address === undefined || extra !== undefined || length > bits) return undefined;
  return { base: address - (address % sizeOf({ bits, length })), length, bits };
}

/** Whether an IPv6 address stands for an IPv4 address, which the engine then prints in its place. */
export const isMapped = (address: bigint): boolean => address >> 32n === 0xffffn;

/** Writes an address in its shortest form. */
export function formatIpAddress(address: bigint, bits: 32 | 128): string {
  if (bits === 32 || isMapped(address)) return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 0xffn).join(".");
  const groups = Array.from({ length: 8 }, (_, index) =>
    ((address >> BigInt(112 - 16 * index)) & 0xffffn).toString(16),
  );
  const text = `:${groups.join(":")}:`;
  for (let run = 8; run > 1; run--) {
    const zeros = `:${"0:".repeat(run)}`;
    if (text.includes(zeros)) return text.replace(zeros, "::").replace(/^:(?!:)|(?<!:):$/g, "");
  }
  return groups.join(":");
}
