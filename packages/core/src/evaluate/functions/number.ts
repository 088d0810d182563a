import { bitLength, truncate } from "../../value/big-float.js";
import { compareNumbers, exactOf, fromInteger, isInfinite, isWhole, negate, sameNumber } from "../../value/number.js";
import { isNegative } from "../../value/number-text.js";
import { listOf, NUMBER } from "../../value/type.js";
import { listValue, numberValue, type NumberValue, type SequenceValue, type Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import { numberOperand } from "../operand.js";
import { arithmetic } from "../operators.js";
import {
  anything,
  beyondUs,
  define,
  fail,
  integer,
  number,
  repeated,
  sequence,
  type Family,
  type Site,
} from "./define.js";

/** Functions on numbers. */
export const numberFunctions = (): Family => ({
  abs: define([number], NUMBER, (value) => (isNegative(value) ? negate(value) : value)),
  ceil: define([number], NUMBER, (value) => toWhole(value, true)),
  floor: define([number], NUMBER, (value) => toWhole(value, false)),
  signum: define([integer], NUMBER, (value) => Math.sign(value)),
  min: define([number, repeated(number)], NUMBER, (first, rest) =>
    rest.reduce((a, b) => (compareNumbers(b, a) < 0 ? b : a), first),
  ),
  max: define([number, repeated(number)], NUMBER, (first, rest) =>
    rest.reduce((a, b) => (compareNumbers(b, a) > 0 ? b : a), first),
  ),
  sum: define([sequence], NUMBER, sum),
  range: define([number, repeated(number)], listOf(NUMBER), range),
  parseint: define([anything, integer], NUMBER, parseint),
  log: define([number, number], NUMBER, (value, base, site) =>
    fromFloat(logarithm(value.value) / logarithm(base.value), site),
  ),
  pow: define([number, number], NUMBER, (base, exponent, site) => power(base.value, exponent.value, site)),
});

function toWhole(value: NumberValue, up: boolean): Value {
  // Adding 0 turns negative zero into zero.
  if (isWhole(value) || isInfinite(value)) return value.exact ? value : numberValue(value.value + 0, value.precision);
  // Dropping the fraction rounds a negative number up, and a positive one down.
  let whole = truncate(exactOf(value));
  if (up && !isNegative(value)) whole++;
  if (!up && isNegative(value)) whole--;
  return fromInteger(whole, value.precision);
}

function sum({ items }: SequenceValue, site: Site): Value {
  if (items.length === 0) fail(site, "the list is empty");
  const terms = items.map((item) => numberOperand(item, "An element in sum()", site.at));
  return terms.reduce((total, term) => arithmetic("+", total, term, site.scope.host, site.at));
}

const LONGEST_RANGE = 1024;

function range(first: NumberValue, rest: NumberValue[], site: Site): Value {
  if (rest.length > 2) fail(site, "it takes at most 3 arguments");
  // A single argument is the end.
  const start = rest[0] ? first : numberValue(0);
  const end = rest[0] ?? first;
  const step = rest[1] ?? numberValue(compareNumbers(end, start) < 0 ? -1 : 1);
  const direction = step.value < 0 ? -1 : 1;
  if (compareNumbers(end, start) * direction < 0) fail(site, "the step leads away from the end");
  const items = [];
  let next: Value = start;
  while (next.kind === "number" && !sameNumber(next, end) && compareNumbers(next, end) * direction < 0) {
    if (items.length === LONGEST_RANGE) fail(site, `it makes at most ${LONGEST_RANGE} numbers`);
    items.push(next);
    next = arithmetic("+", next, step, site.scope.host, site.at);
  }
  return next.kind === "number" ? listValue(items, NUMBER) : beyondUs(site, listOf(NUMBER));
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_INTEGER = 4096;

function parseint(value: Value, base: number, site: Site): Value {
  if (value.kind !== "string") fail(site, "the first argument must be a string");
  if (base < 2 || base > DIGITS.length) fail(site, `the base must be from 2 to ${DIGITS.length}`);
  if (value.value.length > LONGEST_INTEGER) return beyondUs(site, NUMBER, "a number has too many digits");
  spend(site.scope.host, value.value.length * COST.element, site.at);
  const [, sign, digits = "?"] = /^([-+]?)([\dA-Za-z]+)$/.exec(value.value) ?? [];
  let total = 0n;
  for (const character of base > 36 ? digits : digits.toLowerCase()) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || digit >= base) fail(site, "the text is not an integer in that base");
    total = total * BigInt(base) + BigInt(digit);
  }
  return fromInteger(sign === "-" ? -total : total, Math.max(64, bitLength(total)));
}

const fromFloat = (result: number, site: Site): Value =>
  Number.isNaN(result) ? fail(site, "the result is not a number") : numberValue(result, 53);

/** The natural logarithm by the series and the order of operations that the engine has, so that the last bit agrees. */
function logarithm(value: number): number {
  if (!(value > 0 && value < Infinity)) return Math.log(value);
  let fraction = value;
  let twos = 0;
  for (; fraction >= Math.SQRT2; twos++) fraction /= 2;
  for (; fraction < Math.SQRT1_2; twos--) fraction *= 2;
  const f = fraction - 1;
  const s = f / (2 + f);
  const s2 = s * s;
  const halfSquare = 0.5 * f * f;
  const series = (coefficients: number[]): number => coefficients.reduceRight((sum, each) => each + s2 * s2 * sum);
  const odd = s2 * series([0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586]);
  const even = s2 * s2 * series([0.3999999999940942, 0.22222198432149784, 0.15313837699209373]);
  return (
    twos * 0.6931471803691238 - (halfSquare - (s * (halfSquare + (odd + even)) + twos * 1.9082149292705877e-10) - f)
  );
}

/** Whole powers are by repeated squaring, as in the engine. The last bit of others depends on its processor. */
function power(base: number, exponent: number, site: Site): Value {
  if (exponent === 0 || base === 1) return fromFloat(1, site);
  if (base === 0 || (base < 0 && !Number.isInteger(exponent))) return fromFloat(base ** exponent, site);
  if (Math.abs(exponent) === 0.5) return fromFloat(exponent > 0 ? Math.sqrt(base) : 1 / Math.sqrt(base), site);
  let result = 1;
  for (let square = base, left = Math.abs(exponent); Number.isSafeInteger(left) && left > 0; square *= square) {
    if (left % 2 === 1) result *= square;
    left = Math.floor(left / 2);
  }
  const isNormal = Math.abs(result) > 1e-300 && (Math.abs(result) < 1e300 || exponent > 0);
  if (!Number.isSafeInteger(exponent) || !isNormal) return beyondUs(site, NUMBER, "this power is not reproduced here");
  return fromFloat(exponent < 0 ? 1 / result : result, site);
}
