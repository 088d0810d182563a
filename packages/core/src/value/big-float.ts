/** The number `mantissa` × 2^`exponent`. */
export interface BigFloat {
  readonly mantissa: bigint;
  readonly exponent: number;
}

const magnitude = (integer: bigint): bigint => (integer < 0n ? -integer : integer);

/** How many bits an integer's magnitude has. */
export function bitLength(integer: bigint): number {
  const hex = magnitude(integer).toString(16);
  return hex.length * 4 + 28 - Math.clz32(parseInt(hex.charAt(0), 16));
}

/** The nearest number of so many bits, ties to even, with an odd mantissa. */
export function round({ mantissa, exponent }: BigFloat, precision: number): BigFloat {
  if (mantissa === 0n) return { mantissa, exponent: 0 };
  let kept = magnitude(mantissa);
  const excess = Math.max(0, bitLength(kept) - precision);
  if (excess > 0) {
    const dropped = BigInt.asUintN(excess, kept);
    const half = 1n << BigInt(excess - 1);
    kept >>= BigInt(excess);
    if (dropped > half || (dropped === half && kept % 2n === 1n)) kept++;
  }
  const zeros = bitLength(kept & -kept) - 1;
  kept >>= BigInt(zeros);
  return { mantissa: mantissa < 0n ? -kept : kept, exponent: exponent + excess + zeros };
}

/** The exact sum. */
export function plus(a: BigFloat, b: BigFloat): BigFloat {
  const exponent = Math.min(a.exponent, b.exponent);
  const mantissa = (a.mantissa << BigInt(a.exponent - exponent)) + (b.mantissa << BigInt(b.exponent - exponent));
  return { mantissa, exponent };
}

/** The exact difference. */
export const minus = (a: BigFloat, b: BigFloat): BigFloat => plus(a, { mantissa: -b.mantissa, exponent: b.exponent });

/** The exact product. */
export const times = (a: BigFloat, b: BigFloat): BigFloat => ({
  mantissa: a.mantissa * b.mantissa,
  exponent: a.exponent + b.exponent,
});

/** The quotient, correctly rounded. */
export function over(a: BigFloat, b: BigFloat, precision: number): BigFloat {
  const shift = Math.max(0, precision + 2 + bitLength(b.mantissa) - bitLength(a.mantissa));
  const dividend = a.mantissa << BigInt(shift);
  const quotient = dividend / b.mantissa;
  // One more bit stands for a remainder, so that it is not taken for a tie.
  const sign = quotient < 0n ? -1n : 1n;
  const remainder = quotient * b.mantissa === dividend ? 0n : sign;
  return round({ mantissa: quotient * 2n + remainder, exponent: a.exponent - b.exponent - shift - 1 }, precision);
}

/** The integer part. */
export const truncate = ({ mantissa, exponent }: BigFloat): bigint =>
  exponent >= 0 ? mantissa << BigInt(exponent) : mantissa / (1n << BigInt(-exponent));

/** A finite double, exactly. */
export function fromDouble(double: number): BigFloat {
  let scaled = double;
  let exponent = 0;
  for (; !Number.isInteger(scaled); exponent--) scaled *= 2;
  return { mantissa: BigInt(scaled), exponent };
}

/** The nearest double. */
export function toDouble(float: BigFloat): number {
  const { mantissa, exponent } = round(float, 53);
  const half = Math.trunc(exponent / 2);
  return Number(mantissa) * 2 ** half * 2 ** (exponent - half);
}
