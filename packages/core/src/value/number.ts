import {
  bitLength,
  fromDouble,
  minus,
  over,
  plus,
  round,
  times,
  toDouble,
  truncate,
  type BigFloat,
} from "./big-float.js";
import { numberText } from "./number-text.js";
import { NUMBER } from "./type.js";
import { numberValue, unknownValue, type NumberValue, type UnknownValue } from "./value.js";

/** The bits of a number that the engine has parsed. */
export const PARSED = 512;
/** Numbers beyond 10 to this power, or its inverse, are not worked out. */
export const LARGEST_POWER = 400;

const LONGEST_NUMBER = 2 * LARGEST_POWER;

/** A number, or unknown where it is too large or too small to work out. */
export type Computed = NumberValue | UnknownValue;

const outOfRange = (): UnknownValue =>
  unknownValue({ engine: "has", because: `a number's exponent is beyond ${LARGEST_POWER}` }, NUMBER);

/** A finite number, exactly. */
export const exactOf = (number: NumberValue): BigFloat => number.exact ?? fromDouble(number.value);
/** Whether a number is infinite, as 1 / 0 is. */
export const isInfinite = (number: NumberValue): boolean => !number.exact && !Number.isFinite(number.value);
/** Whether a number is an integer. */
export const isWhole = ({ exact, value }: NumberValue): boolean =>
  exact ? exact.exponent >= 0 : Number.isInteger(value);
const isZero = (number: NumberValue): boolean => !number.exact && number.value === 0;
const isSmall = (number: NumberValue): boolean => !number.exact && Number.isSafeInteger(number.value);

/** The number nearest to a float, at a precision. */
function fromExact(float: BigFloat, precision: number): Computed {
  const exact = round(float, precision);
  if (Math.abs(exact.exponent + bitLength(exact.mantissa)) > LARGEST_POWER * Math.log2(10)) return outOfRange();
  const value = toDouble(exact);
  if (exact.exponent >= 0 && Number.isSafeInteger(value)) return numberValue(value, precision);
  return { kind: "number", value, exact, precision, marks: 0 };
}

/** The number nearest to an integer, at a precision. */
export const fromInteger = (mantissa: bigint, precision = PARSED): Computed =>
  fromExact({ mantissa, exponent: 0 }, precision);

/** Reads a number as the engine does, or gives undefined where the text is none. */
export function parseNumber(text: string): Computed | undefined {
  if (/^-?\d{1,15}$/.test(text)) return numberValue(Number(text), PARSED);
  if (text.length > LONGEST_NUMBER)
    return /[^\d.eEpP+-]/.test(text.slice(0, LONGEST_NUMBER)) ? undefined : outOfRange();
  if (/^[+-]?[Ii]nf$/.test(text)) return numberValue(text.startsWith("-") ? -Infinity : Infinity, PARSED);
  const [, sign, whole = "", fraction = "", base = "e", power = "0"] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:([eEpP])([+-]?\d+))?$/.exec(text) ?? [];
  const digits = whole + fraction;
  if (digits === "") return undefined;
  if (!/[1-9]/.test(digits)) return numberValue(sign === "-" ? -0 : 0, PARSED);
  if (Math.abs(Number(power)) > LARGEST_POWER) return outOfRange();
  const fives = (base.toLowerCase() === "e" ? Number(power) : 0) - fraction.length;
  const float = {
    mantissa: sign === "-" ? -BigInt(digits) : BigInt(digits),
    exponent: Number(power) - fraction.length,
  };
  const scale = { mantissa: 5n ** BigInt(Math.abs(fives)), exponent: 0 };
  return fromExact(fives < 0 ? over(float, scale, PARSED) : times(float, scale), PARSED);
}

/** The number with the other sign. That of zero is negative zero. */
export function negate({ value, exact, precision }: NumberValue): NumberValue {
  const negated = numberValue(-value, precision);
  return exact ? { ...negated, exact: { mantissa: -exact.mantissa, exponent: exact.exponent } } : negated;
}

/** The operators that give a number. */
export type Arithmetic = "+" | "-" | "*" | "/" | "%";

function onDoubles(operator: Arithmetic, a: number, b: number): number {
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  if (operator === "*") return a * b;
  if (operator === "/") return a / b;
  // The engine's remainder by zero is the dividend, and only that of negative zero is negative zero.
  if (a === 0 || b === 0) return a;
  return Number.isFinite(b) ? (a % b) + 0 : NaN;
}

/** One arithmetic operation, bit for bit as the engine does it. Undefined where there is no result, as for 0 / 0. */
export function calculate(operator: Arithmetic, a: NumberValue, b: NumberValue): Computed | undefined {
  const precision = Math.max(a.precision, b.precision);
  if (isSmall(a) && isSmall(b)) {
    const result = onDoubles(operator, a.value, b.value);
    if (Number.isSafeInteger(result) && (operator !== "/" || a.value % b.value === 0)) {
      return numberValue(result, operator === "%" ? a.precision : precision);
    }
  }
  if (operator === "%" && isZero(b) && !isInfinite(a)) return a;
  const scales = operator === "*" || operator === "/";
  if (isInfinite(a) || isInfinite(b) || (scales && (isZero(a) || isZero(b)))) {
    const signOf = ({ exact, value }: NumberValue): number => {
      if (!exact) return value;
      return exact.mantissa < 0n ? -1 : 1;
    };
    const result = onDoubles(operator, signOf(a), signOf(b));
    return Number.isNaN(result) ? undefined : numberValue(result, precision);
  }
  const x = exactOf(a);
  const y = exactOf(b);
  if (operator === "+") return fromExact(plus(x, y), precision);
  if (operator === "-") return fromExact(minus(x, y), precision);
  if (operator === "/") return fromExact(over(x, y, precision), precision);
  if (operator === "*") {
    const product = round(times(x, y), PARSED);
    return fromExact(product, Math.max(precision, bitLength(product.mantissa)));
  }
  const quotient = round({ mantissa: truncate(over(x, y, precision)), exponent: 0 }, a.precision);
  return fromExact(minus(x, round(times(y, quotient), a.precision)), a.precision);
}

/** Negative, zero or positive, as `a` is less than, equal to or greater than `b`. */
export function compareNumbers(a: NumberValue, b: NumberValue): number {
  if (a.value !== b.value) return a.value < b.value ? -1 : 1;
  if (!a.exact && !b.exact) return 0;
  if (isInfinite(a) || isInfinite(b)) return Math.sign(isInfinite(a) ? a.value : -b.value);
  return Math.sign(Number(minus(exactOf(a), exactOf(b)).mantissa));
}

/** Equality as the engine has it: two fractions are equal if they print the same. */
export function sameNumber(a: NumberValue, b: NumberValue): boolean {
  return isWhole(a) || isWhole(b) ? compareNumbers(a, b) === 0 : numberText(a) === numberText(b);
}
