import { truncate } from "../../value/big-float.js";
import {
  exactDecimal,
  exponentText,
  fixedText,
  generalText,
  isNegative,
  numberText,
  roundDecimal,
} from "../../value/number-text.js";
import { exactOf, isInfinite, isWhole } from "../../value/number.js";
import type { NumberValue, Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import { boolOperand, numberOperand, textOperand } from "../operand.js";
import { fail, type Site } from "./define.js";
import { graphemes, joined } from "./graphemes.js";
import { encodeJson, quoteJson } from "./json.js";

/** One `%` sequence of a format. */
export interface Verb {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const RADIX: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16, X: 16 };

/** Formats one known value. */
export function formatVerb(verb: Verb, value: Value, site: Site): string {
  const { letter, precision } = verb;
  const role = `The argument for %${letter}`;
  if (letter === "v") return pad(verb, natural(value, verb.flags.includes("#"), site), site);
  if (letter === "t" || letter === "s" || letter === "q") {
    const converted = textOperand(letter === "t" ? boolOperand(value, role, site.at) : value, role, site.at);
    const whole = converted.kind === "string" ? converted.value : "";
    if (letter === "t") return whole;
    const cut = precision ? joined(graphemes(whole, site).slice(0, precision)) : whole;
    return pad(verb, letter === "q" ? quoteJson(cut) : cut, site);
  }
  const radix = RADIX[letter];
  if (radix === undefined && !"eEfgG".includes(letter)) fail(site, `there is no verb %${letter}`);
  const number = numberOperand(value, role, site.at);
  if (number.kind === "unknown") fail(site, "a number is out of range");
  if (radix === undefined || number.exact) spend(site.scope.host, COST.bigNumber, site.at);
  if (radix === undefined) return formatFloat(verb, number);
  return isWhole(number)
    ? formatInteger(verb, truncate(exactOf(number)), radix)
    : fail(site, `%${letter} needs a whole number`);
}

function natural(value: Value, asJson: boolean, site: Site): string {
  if (value.kind === "string" && !asJson) return value.value;
  if (value.kind !== "number" || asJson) return encodeJson(value, site);
  if (isInfinite(value) || (!value.exact && Number.isInteger(value.value) && Math.abs(value.value) < 1e6))
    return numberText(value);
  spend(site.scope.host, COST.bigNumber, site.at);
  return (isNegative(value) ? "-" : "") + generalText(value);
}

function pad({ flags, width }: Verb, text: string, site: Site): string {
  if (width === 0) return text;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - graphemes(text, site).length));
  return flags.includes("-") ? text + padding : padding + text;
}

function signFor(negative: boolean, flags: string): string {
  if (negative) return "-";
  return ["+", " "].find((flag) => flags.includes(flag)) ?? "";
}

function padNumber({ flags, width }: Verb, sign: string, digits: string, zeros: boolean): string {
  if (zeros) return sign + digits.padStart(width - sign.length, "0");
  return flags.includes("-") ? (sign + digits).padEnd(width) : (sign + digits).padStart(width);
}

function formatInteger(verb: Verb, integer: bigint, radix: number): string {
  const { flags, precision, letter } = verb;
  if (precision === 0 && integer === 0n) return "";
  const prefix = flags.includes("#") && letter !== "d" ? `0${letter === "o" ? "" : letter}` : "";
  const digits = (integer < 0n ? -integer : integer).toString(radix).padStart(precision ?? 0, "0");
  const zeros = flags.includes("0") && !flags.includes("-") && precision === undefined;
  return padNumber(verb, signFor(integer < 0n, flags) + prefix, letter === "X" ? digits.toUpperCase() : digits, zeros);
}

function formatFloat(verb: Verb, number: NumberValue): string {
  const { flags, precision, letter } = verb;
  const sign = signFor(isNegative(number), flags);
  if (isInfinite(number)) return padNumber(verb, sign || "+", "Inf", false);
  const decimal = exactDecimal(number);
  const places = precision ?? 6;
  let digits: string;
  if (letter === "f") digits = fixedText(roundDecimal(decimal, decimal.point + places), places);
  else if (letter === "e" || letter === "E") digits = exponentText(roundDecimal(decimal, places + 1), places);
  else digits = generalText(number, precision);
  return padNumber(verb, sign, letter < "a" ? digits.toUpperCase() : digits, flags.includes("0"));
}
