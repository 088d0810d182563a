import { fromInteger, parseNumber } from "../../value/number.js";
import { DYNAMIC } from "../../value/type.js";
import { boolValue, NULL, numberValue, type Value } from "../../value/value.js";
import { beyondUs, fail, madeString, type Site } from "./define.js";
import { formatTimestamp, parseTimestamp } from "./timestamp.js";

const TRUE = /^(?:[yY]|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:[nN]|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NOTHING = /^(?:|~|null|Null|NULL)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;

/** What a YAML scalar means to the engine, which mixes YAML 1.1 and 1.2. */
export function resolveScalar(text: string, tag: string, style: "plain" | "quoted" | "block", site: Site): Value {
  if (tag === "" && style === "block" && NOTHING.test(text)) return NULL;
  if (tag === "!!str" || (tag === "" && style !== "plain")) return madeString(text);
  const value = resolvePlain(text, site);
  if (tag === "") return value;
  if (!/^!(?:!(?:int|float|bool|null|timestamp|binary)$|<|$)/.test(tag)) fail(site, "a tag is not supported");
  const kind = tag === "!!int" || tag === "!!float" ? "number" : tag.slice(2);
  const isPlain =
    style === "plain" && value.kind === kind && !/^[-+]?0\w/.test(text) && (tag !== "!!int" || /^-?\d+$/.test(text));
  return isPlain ? value : beyondUs(site, DYNAMIC, "a YAML tag is not reproduced here");
}

function resolvePlain(text: string, site: Site): Value {
  if (TRUE.test(text) || FALSE.test(text)) return boolValue(TRUE.test(text));
  if (NOTHING.test(text)) return NULL;
  if (/^[-+]?\.(?:inf|Inf|INF)$/.test(text)) return numberValue(text.startsWith("-") ? -Infinity : Infinity);
  if (/^\.(?:nan|NaN|NAN)$/.test(text)) fail(site, "a number is NaN");
  if (/^(?:0o[0-7]+|0x[\dA-Fa-f]+)$/.test(text)) {
    const fits = text.length < 100 && BigInt(text) < 2n ** 64n;
    return fits ? fromInteger(BigInt(text), 64) : fail(site, "a number has more than 64 bits");
  }
  return (FLOAT.test(text) ? parseNumber(text) : undefined) ?? madeString(asTimestamp(text) ?? text);
}

function asTimestamp(text: string): string | undefined {
  const match = TIMESTAMP.exec(text);
  if (!match) return undefined;
  const [, year = "", month, day, separator, hour, minute, second, zone] = match;
  // A time after a T must have a zone, and no other may.
  const needsZone = separator === "T" || separator === "t";
  if (needsZone !== (zone !== undefined)) return undefined;
  const two = (part = "0"): string => part.padStart(2, "0");
  const time = parseTimestamp(
    `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}${zone ?? "Z"}`,
  );
  return time && formatTimestamp(time);
}
