import { endOf } from "../../syntax/characters.js";
import { STRING } from "../../value/type.js";
import { listValue, objectValue, type Value } from "../../value/value.js";
import { COST, spend } from "../budget.js";
import { fail, madeString, type Site } from "./define.js";

const BARE_FIELD = /[^",\n]*/y;

/** `csvdecode`: a list with an object for each row after the header. */
export function decodeCsv(text: string, site: Site): Value {
  const [header, ...rows] = readRows(text.replace(/\r(?=\n|$)/g, ""), site);
  if (!header) fail(site, "the header line is missing");
  const attributes = new Map(header.map((name) => [name, STRING]));
  if (attributes.size < header.length) fail(site, "two columns have the same name");
  const items = rows.map((row) => {
    if (row.length !== header.length) fail(site, "a row has the wrong number of fields");
    return objectValue(new Map(header.map((name, index) => [name, madeString(row[index] ?? "")])));
  });
  return listValue(items, { kind: "object", attributes });
}

function readRows(text: string, site: Site): string[][] {
  const rows = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\n") continue;
    const row = [];
    for (; ; at++) {
      spend(site.scope.host, COST.collection, site.at);
      const start = at;
      at = fieldEnd(text, start, site);
      row.push(text[start] === '"' ? text.slice(start + 1, at - 1).replaceAll('""', '"') : text.slice(start, at));
      if (text[at] !== ",") break;
    }
    if (at < text.length && text[at] !== "\n") fail(site, "a quote is out of place");
    rows.push(row);
  }
  return rows;
}

function fieldEnd(text: string, start: number, site: Site): number {
  let at = start;
  // A doubled quote closes the field and opens it again.
  while (text[at] === '"') {
    const closing = text.indexOf('"', at + 1);
    if (closing < 0) fail(site, "a quote is never closed");
    at = closing + 1;
  }
  return at > start ? at : endOf(BARE_FIELD, text, start);
}
