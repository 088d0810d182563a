// Adds a release to the Google pack's table, or probes one again: npx tsx tools/google/generate.ts VERSION BINARY CHECKOUT
import { writeFileSync } from "node:fs";
import { defineTable } from "@tfcustoms/core";
import { rowAt } from "../../packages/rules-google/src/table/row-at.js";
import type { StoredRow, TypeRow } from "../../packages/rules-google/src/table/type-row.js";
import { RELEASES, TYPES } from "../../packages/rules-google/src/table/types.generated.js";
import { formatTable, type History } from "./format-table.js";
import { startGoogleProvider } from "./google-provider.js";
import { probeType } from "./probe-type.js";
import { readBetaDocs } from "./read-docs.js";
import { readSource } from "./read-source.js";

const OUTPUT = new URL("../../packages/rules-google/src/table/types.generated.ts", import.meta.url);

function readHistory(): History {
  const table = defineTable<StoredRow>(TYPES);
  const rowsAt = (release: string): [string, TypeRow][] =>
    table.keys().map((type) => [type, rowAt(table.get(type) ?? {}, release)]);
  return new Map(RELEASES.map((release) => [release, new Map(rowsAt(release).filter(([, row]) => !row.missing))]));
}

async function probeRelease(binary: string, checkout: string): Promise<Map<string, TypeRow>> {
  const sources = readSource(checkout);
  const rows = readBetaDocs(checkout);
  const provider = await startGoogleProvider(binary);
  const { resources } = provider.schema;
  for (const type of [...resources.keys()].sort()) {
    const [, family = "", kind] = /^(\w+_iam)_(policy|binding|member|audit_config)$/.exec(type) ?? [];
    if (!resources.has(`${family}_member`)) rows.set(type, await probeType(provider, type, sources.get(type)));
    else if (kind === "policy") rows.set(family, await probeType(provider, type, undefined));
  }
  provider.stop();
  return rows;
}

const [version, binary, checkout] = process.argv.slice(2);
if (!version || !binary || !checkout) throw new Error("usage: generate.ts VERSION BINARY CHECKOUT");
const rows = await probeRelease(binary, checkout);
writeFileSync(OUTPUT, formatTable(readHistory().set(version, rows)));
console.log(`${version}: ${rows.size} rows`);
