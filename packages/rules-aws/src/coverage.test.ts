import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isBuiltOffline } from "./coverage.js";
import { declareType } from "./declare-type.js";
import { newestTypeNames, typeNames } from "./table/rows.js";
import { RELEASES } from "./table/types.generated.js";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const NEWEST = RELEASES.at(-1) ?? "";
const proofs = JSON.parse(read("../recorded/proofs.json"));

const declarations = newestTypeNames().flatMap((type) => {
  const declaration = declareType(type, NEWEST);
  return declaration ? [{ type, ...declaration }] : [];
});
const offline = declarations.filter((declaration) => isBuiltOffline(declaration, NEWEST)).map(({ type }) => type);

test("the provider took the built ID of every type that is built offline", () => {
  expect(proofs).toMatchObject({ release: NEWEST, refused: [], misplaced: [] });
  expect([...proofs.state, ...proofs.field, ...proofs.created, ...proofs.accepted].sort()).toEqual(offline.sort());
});

test("the manual's counts are those of the data", () => {
  const counts = [...read("../../../docs/aws.md").matchAll(/^\| [^|]+ \| ([\d,]+) \|$/gm)].map(([, count]) =>
    Number(count?.replace(",", "")),
  );
  expect(counts).toEqual([
    declarations.length,
    declarations.filter(({ id }) => id).length,
    offline.length,
    proofs.state.length + proofs.field.length + proofs.created.length,
    declarations.filter(({ lookup }) => lookup).length,
    typeNames().length - declarations.length,
  ]);
});
