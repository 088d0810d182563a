import { bitLength, fromDouble, type BigFloat } from "./big-float.js";
import type { NumberValue } from "./value.js";

/** The magnitude 0.`digits` × 10^`point`, without trailing zeros. Zero has no digits. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

function trimmed(digits: string, point: number): Decimal {
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return { digits: digits.slice(0, end), point: end === 0 ? 0 : point };
}

function expand({ mantissa, exponent }: BigFloat): Decimal {
  const digits = String(exponent >= 0 ? mantissa << BigInt(exponent) : mantissa * 5n ** BigInt(-exponent));
  return trimmed(digits, digits.length + Math.min(exponent, 0));
}

function magnitudeOf(number: NumberValue): BigFloat {
  const { mantissa, exponent } = number.exact ?? fromDouble(number.value);
  return { mantissa: mantissa < 0n ? -mantissa : mantissa, exponent };
}

/** All the digits of a finite number. */
export const exactDecimal = (number: NumberValue): Decimal => expand(magnitudeOf(number));

function cut({ digits, point }: Decimal, count: number, up: boolean): Decimal {
  if (!up) return trimmed(digits.slice(0, count), point);
  const raised = String(BigInt(digits.slice(0, count)) + 1n);
  return trimmed(raised, point + raised.length - count);
}

/** Rounds to so many digits, ties to even. */
export function roundDecimal(decimal: Decimal, count: number): Decimal {
  const { digits } = decimal;
  if (count < 0 || count >= digits.length) return decimal;
  const rest = digits.slice(count);
  return cut(decimal, count, rest === "5" ? Number(digits.charAt(count - 1)) % 2 === 1 : rest > "5");
}

/** The fewest digits that tell a finite number from its neighbours at its precision. */
function shortestDecimal(number: NumberValue): Decimal {
  const float = magnitudeOf(number);
  const exact = expand(float);
  const shift = number.precision + 1 - bitLength(float.mantissa);
  const mantissa = float.mantissa << BigInt(shift);
  const exponent = float.exponent - shift;
  if (mantissa === 0n) return exact;
  const lower = expand({ mantissa: mantissa - 1n, exponent }).digits;
  const upper = expand({ mantissa: mantissa + 1n, exponent }).digits;
  // A tie rounds to an even mantissa, so such a number is also read back from either bound.
  const boundsAreIncluded = mantissa % 4n === 0n;
  for (let count = 1; count <= exact.digits.length; count++) {
    const digitOf = (digits: string): number => Number(digits.charAt(count - 1));
    const low = digitOf(lower);
    const own = digitOf(exact.digits);
    const high = digitOf(upper);
    const mayDrop = low !== own || (boundsAreIncluded && count === lower.length);
    const mayRaise = own !== high && (boundsAreIncluded || own + 1 < high || count < upper.length);
    if (mayDrop && mayRaise) return roundDecimal(exact, count);
    if (mayDrop || mayRaise) return count === exact.digits.length ? exact : cut(exact, count, mayRaise);
  }
  return exact;
}

/** Writes a decimal without an exponent, with so many places. */
export function fixedText({ digits, point }: Decimal, places = Math.max(0, digits.length - point)): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
  return places > 0 ? `${whole}.${fraction.slice(0, places).padEnd(places, "0")}` : whole;
}

/** Writes a decimal as `1.5e+07`, with so many places. */
export function exponentText({ digits, point }: Decimal, places = digits.length - 1): string {
  const power = digits === "" ? 0 : point - 1;
  const exponent = `${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
  return `${fixedText({ digits, point: 1 }, places)}e${exponent}`;
}

/** Writes a number's magnitude as `%g` does: to so many digits or the fewest, with an exponent if it is far from 1. */
export function generalText(number: NumberValue, count?: number): string {
  const decimal = count === undefined ? shortestDecimal(number) : roundDecimal(exactDecimal(number), count || 1);
  const limit = count === undefined ? 6 : count || 1;
  return decimal.point - 1 < -4 || decimal.point - 1 >= limit ? exponentText(decimal) : fixedText(decimal);
}

/** Whether a number has a minus sign, as negative zero has. */
export const isNegative = ({ value }: NumberValue): boolean => value < 0 || Object.is(value, -0);

const texts = new WeakMap<object, string>();

/** A number as the engine converts it to a string. */
export function numberText(number: NumberValue): string {
  const { value, exact } = number;
  if (!exact && Number.isSafeInteger(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (!exact && !Number.isFinite(value)) return value < 0 ? "-Inf" : "+Inf";
  let text = texts.get(exact ?? number);
  if (text === undefined) {
    text = (isNegative(number) ? "-" : "") + fixedText(shortestDecimal(number));
    texts.set(exact ?? number, text);
  }
  return text;
}
