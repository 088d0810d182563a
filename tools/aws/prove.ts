import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isBuiltOffline } from "../../packages/rules-aws/src/coverage.js";
import { declareType } from "../../packages/rules-aws/src/declare-type.js";
import { Prober } from "./prober.js";
import { type Proof, proveType } from "./prove-type.js";
import { readDocs } from "./read-docs.js";
import { readReviews } from "./reviewed-forms.js";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { cache: { type: "string" } } });
const [release, binary, docsFolder] = positionals;
if (release === undefined || binary === undefined || docsFolder === undefined) {
  console.error("usage: tsx tools/aws/prove.ts RELEASE PROVIDER_BINARY PULUMI_AWS_FOLDER [--cache FILE]");
  process.exit(2);
}

const prober = await Prober.start(binary, values.cache);
const docs = readDocs(docsFolder, prober.schema.resources);
const reviews = readReviews(release);
const proofs: Record<Proof, string[]> = { state: [], field: [], created: [], accepted: [], refused: [], misplaced: [] };

for (const [type, block] of [...prober.schema.resources].sort(([a], [b]) => (a < b ? -1 : 1))) {
  const declaration = declareType(type, release);
  if (!declaration?.id || !isBuiltOffline(declaration, release)) continue;
  const examples = [...(reviews.get(type)?.examples ?? []), ...(docs.get(type)?.examples ?? [])];
  proofs[await proveType({ prober, type, block, docs: { examples, sentence: "" } }, declaration.id)].push(type);
}
prober.stop();

const record = new URL("../../packages/rules-aws/recorded/proofs.json", import.meta.url);
writeFileSync(record, `${JSON.stringify({ release, ...proofs }, null, 1)}\n`);
for (const [proof, types] of Object.entries(proofs)) console.log(`${proof}: ${types.length}`);
const faults = [...proofs.refused, ...proofs.misplaced];
if (faults.length > 0) console.error(`Wrong forms: ${faults.join(" ")}`);
process.exitCode = faults.length > 0 ? 1 : 0;
