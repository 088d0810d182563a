import { concat, mapFact, valueOf, type Subject } from "@tfcustoms/core";
import type { TypeNotes } from "@tfcustoms/core/kit";
import { apiCommand, inUrl, inZone } from "./api-command.js";
import { contentOf } from "./dns-records.js";

/** The API has a record's full name. The resource may have that, or the part before the zone's, or `@`. */
const FULL_NAME =
  'if $name == "@" then env.ZONE elif ("." + $name | endswith("." + env.ZONE)) then $name else $name + "." + env.ZONE end';

const SAME_CONTENT = "(.content | ascii_downcase) == ($content | ascii_downcase)";

/** Cloudflare may put quotes around a text, and splits a long one into several quoted strings. */
const UNQUOTED = String.raw`split("\" \"") | join("") | ltrimstr("\"") | rtrimstr("\"")`;

/** By type, what tells a record from the others of its name. */
const SAME_RECORD: Readonly<Record<string, string | undefined>> = {
  A: SAME_CONTENT,
  AAAA: SAME_CONTENT,
  MX: SAME_CONTENT,
  NS: SAME_CONTENT,
  TXT: `(.content | ${UNQUOTED}) == ($content | ${UNQUOTED})`,
};

const typeOf = (record: Subject): string => valueOf(record.get("type")) ?? "";

const contentTest = (record: Subject): string | undefined =>
  Object.hasOwn(SAME_RECORD, typeOf(record)) && contentOf(record).kind === "known"
    ? SAME_RECORD[typeOf(record)]
    : undefined;

/** A name has only one CNAME. Of any other type it may have several records. */
const isExact = (record: Subject): boolean => typeOf(record) === "CNAME" || contentTest(record) !== undefined;

/** What helps to choose among several records. A text that we do not know may be a sensitive value too. */
function describeCandidate(record: Subject): string {
  const { kind } = contentOf(record);
  const mayBeSecret = kind === "secret" || (kind === "unknown" && typeOf(record) === "TXT");
  return `[.id, ${mayBeSecret ? ".modified_on" : ".content"}] | @tsv`;
}

function query(record: Subject): ReturnType<typeof apiCommand> {
  const name = mapFact(record.get("name"), (text) => text.toLowerCase().replace(/\.$/, ""));
  const test = contentTest(record);
  const conditions = [`.name == (${FULL_NAME})`, ...(test === undefined ? [] : [test])];
  return apiCommand(record, {
    path: concat(inZone(record), "/dns_records"),
    parameters: [
      concat("type=", inUrl(record.get("type"))),
      // This only spares pages in a large zone.
      ...(valueOf(name) === "@" ? [] : [concat("name.startswith=", inUrl(name))]),
    ],
    isPaged: true,
    needsZoneName: true,
    values: test === undefined ? { name } : { name, content: contentOf(record) },
    filter: `.result[] | select(${conditions.join(" and ")}) | ${isExact(record) ? ".id" : describeCandidate(record)}`,
  });
}

/** The query for a DNS record. Where its content cannot be compared, it lists the records of its name and type. */
export const recordQuery: TypeNotes = { query, queryListsCandidates: (record) => !isExact(record) };
