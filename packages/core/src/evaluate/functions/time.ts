import { NUMBER, STRING } from "../../value/type.js";
import { COST, spend } from "../budget.js";
import { beyondUs, define, fail, leftToApply, parameter, text, type Family, type Site } from "./define.js";
import { formatOffset, formatTimestamp, parseTimestamp, wallClock, type Timestamp } from "./timestamp.js";

/** Functions on dates and times. */
export function timeFunctions(): Family {
  const read = (given: string, site: Site): Timestamp =>
    parseTimestamp(given) ?? fail(site, "a timestamp is not in RFC 3339 form");
  const time = parameter(STRING, (value, site) => read(text.read([value], site), site));
  // Only timecmp() takes an hour of one digit, and a decimal comma.
  const laxTime = parameter(STRING, (value, site) => {
    const given = text.read([value], site);
    return read(given.replace(/T(?=\d:)/, "T0").replace(",", "."), site);
  });
  return {
    timestamp: define([], STRING, leftToApply),
    plantimestamp: define([], STRING, (site) => beyondUs(site, STRING, "plantimestamp() is the time of the run")),
    formatdate: define([text, time], STRING, formatdate),
    timeadd: define([time, text], STRING, ({ nanoseconds, offset }, duration, site) =>
      formatTimestamp({ nanoseconds: nanoseconds + parseDuration(duration, site), offset }),
    ),
    timecmp: define([laxTime, laxTime], NUMBER, (a, b) => Math.sign(Number(a.nanoseconds - b.nanoseconds))),
  };
}

const NANOSECONDS: Readonly<Record<string, number>> = {
  ns: 1,
  us: 1e3,
  "\u00b5s": 1e3,
  "\u03bcs": 1e3,
  ms: 1e6,
  s: 1e9,
  m: 6e10,
  h: 3.6e12,
};
const DURATION_PART = /0*(\d{0,19})(?:\.(\d*))?(ns|[u\u00b5\u03bcm]s|[smh])/y;

function parseDuration(duration: string, site: Site): bigint {
  spend(site.scope.host, duration.length * COST.collection, site.at);
  const unsigned = duration.replace(/^[-+]/, "");
  if (unsigned === "0") return 0n;
  let total = 0n;
  DURATION_PART.lastIndex = 0;
  do {
    const [part = "", whole = "", fraction = "", unit = ""] = DURATION_PART.exec(unsigned) ?? [];
    if (!/\d/.test(part)) fail(site, 'the duration is not one such as "1h30m"');
    const scale = NANOSECONDS[unit] ?? 0;
    const digits = fraction.slice(0, 18);
    total += BigInt(whole) * BigInt(scale) + BigInt(Math.trunc(Number(digits) * (scale / 10 ** digits.length)));
  } while (DURATION_PART.lastIndex < unsigned.length);
  if (total >= 2n ** 63n) fail(site, "the duration is too long");
  return duration.startsWith("-") ? -total : total;
}

const MONTHS = "January February March April May June July August September October November December";
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

/** What each letter gives when written once, twice, and so on. */
function spellings(time: Timestamp): Readonly<Record<string, readonly (string | undefined)[]>> {
  const date = wallClock(time);
  const digits = (value: number): string[] => [String(value), String(value).padStart(2, "0")];
  const names = (name = ""): string[] => [name.slice(0, 3), name];
  const year = String(date.getUTCFullYear()).padStart(4, "0");
  const hour = date.getUTCHours();
  const compact = formatOffset(time.offset, "");
  const full = formatOffset(time.offset, ":");
  return {
    Y: [undefined, year.slice(2), undefined, year],
    M: [...digits(date.getUTCMonth() + 1), ...names(MONTHS.split(" ")[date.getUTCMonth()])],
    D: digits(date.getUTCDate()),
    E: [undefined, undefined, ...names(DAYS.split(" ")[date.getUTCDay()])],
    h: digits(hour),
    H: digits(hour % 12 || 12),
    A: [undefined, hour < 12 ? "AM" : "PM"],
    a: [undefined, hour < 12 ? "am" : "pm"],
    m: digits(date.getUTCMinutes()),
    s: digits(date.getUTCSeconds()),
    Z: [time.offset === 0 ? "Z" : full, undefined, time.offset === 0 ? "UTC" : compact, compact, full],
  };
}

function formatdate(spec: string, time: Timestamp, site: Site): string {
  spend(site.scope.host, spec.length * COST.collection + COST.error, site.at);
  const table = spellings(time);
  return spec.replace(
    /''|'((?:[^']|'')*)(')?|([A-Za-z])\3*/g,
    (token, quoted?: string, closed?: string, letter?: string) => {
      if (letter)
        return table[letter]?.[token.length - 1] ?? fail(site, "the format has an unknown sequence of letters");
      if (quoted === undefined) return "'";
      return closed ? quoted.replaceAll("''", "'") : fail(site, "a quote in the format is never closed");
    },
  );
}
