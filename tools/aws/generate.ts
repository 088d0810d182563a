import { parseArgs } from "node:util";
import type { ArgumentRow } from "../../packages/rules-aws/src/table/rows.js";
import type { TypeRow } from "../../packages/rules-aws/src/table/type-row.js";
import { deriveArguments } from "./derive-arguments.js";
import { deriveRow } from "./derive-row.js";
import { Prober } from "./prober.js";
import { readDocs } from "./read-docs.js";
import { type Answers, recordAnswers } from "./record-answers.js";
import { readReviews } from "./reviewed-forms.js";
import { isNewest, laterRow, writeAnswers, writeArguments, writeTypes } from "./write-tables.js";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { cache: { type: "string" } } });
const [release, binary, docsFolder] = positionals;
if (release === undefined || binary === undefined || docsFolder === undefined) {
  console.error("usage: tsx tools/aws/generate.ts RELEASE PROVIDER_BINARY PULUMI_AWS_FOLDER [--cache FILE]");
  process.exit(2);
}

const prober = await Prober.start(binary, values.cache);
const types = new Map([...prober.schema.resources].sort(([a], [b]) => (a < b ? -1 : 1)));
const docs = readDocs(docsFolder, types);
const reviews = readReviews(release);
const rows = new Map<string, TypeRow>();
const argumentRows = new Map<string, ArgumentRow>();
const answers: Answers[] = [];

for (const [type, block] of types) {
  const examined = { prober, type, block, docs: docs.get(type) ?? { examples: [], sentence: "" } };
  const row = await deriveRow(examined, reviews.get(type), laterRow(type, release));
  rows.set(type, row);
  if (!row.noImport) answers.push(await recordAnswers(examined, reviews.get(type)?.examples ?? []));
  if (isNewest(release)) argumentRows.set(type, await deriveArguments(examined));
  if (row.forms?.length === 0 && !reviews.has(type)) console.error(`${type}: no form; add one to reviewed-forms.txt`);
  if (rows.size % 100 === 0) console.error(`${rows.size} of ${types.size} types`);
}
prober.stop();

writeTypes(release, rows);
writeAnswers(release, answers);
if (isNewest(release)) writeArguments(argumentRows);
