import { expect, test } from "vitest";
import { quote } from "../src/index.js";
import { checkRecordedIds, PROVIDERS, recordedIds } from "./support/recorded-ids.js";

const text = (tokens) => quote(tokens.join("")).slice(1, -1);

/** An ID with one or two stretches hidden in variables, cut in the places where people cut it. */
function partlyKnown(id) {
  const tokens = id.split(/([/:,|])/).filter(Boolean);
  if (tokens.length < 5) return [];
  const middle = tokens.length >> 1;
  return [
    `\${var.a}${text(tokens.slice(-4))}`,
    `\${var.a}${text(tokens.slice(-2))}`,
    `\${var.a}${text(tokens.slice(-4, -1))}\${var.b}`,
    `${text(tokens.slice(0, middle))}\${var.a}`,
    `${text(tokens.slice(0, 2))}\${var.a}${text(tokens.slice(-2))}`,
    `\${var.a}${text(tokens.slice(middle - 1, middle + 1))}\${var.b}`,
  ];
}

test.each(Object.keys(PROVIDERS))("no valid ID of %s is refused once parts of it are unknown", (name) => {
  const valid = recordedIds(name).filter(({ valid }) => valid);
  // An ID that the provider takes and that still draws a warning may keep that warning.
  const warned = checkRecordedIds(
    name,
    valid.map(({ type, id }) => ({ type, expression: quote(id) })),
  );
  const sound = valid.filter((_, index) => !warned.has(index));
  const oneForEachType = [...new Map(sound.map((row) => [row.type, row])).values()];
  const rows = oneForEachType.flatMap(({ type, id }) =>
    partlyKnown(id).map((each) => ({ type, expression: `"${each}"` })),
  );
  expect([...checkRecordedIds(name, rows).keys()].map((index) => Object.values(rows[index]).join(" "))).toEqual([]);
});
