// Holds the Google pack to a real provider, and records its answers: npx tsx tools/google/verify.ts VERSION BINARY [--record]
import { writeFileSync } from "node:fs";
import { declareType } from "../../packages/rules-google/src/declare-type.js";
import { satisfies } from "@tfcustoms/core";
import { startGoogleProvider } from "./google-provider.js";
import { proveBuiltId } from "./prove-built-id.js";
import { mistakes, sampleIds } from "./sample-ids.js";

const [version, binary, record] = process.argv.slice(2);
if (!version || !binary) throw new Error("usage: verify.ts VERSION BINARY [--record]");

const provider = await startGoogleProvider(binary);
const counts = { proven: 0, assigned: 0, faults: 0, ids: 0, tooStrict: 0, tooLax: 0 };
const lines: string[] = [];

for (const type of [...provider.schema.resources.keys()].sort()) {
  const declaration = declareType(type, version, "hashicorp/google");
  const grammar = declaration?.id;
  if (
    declaration?.notImportable ||
    declaration?.broken?.some(({ versions }) => !versions || satisfies(version, versions))
  )
    continue;
  const proof =
    declaration && grammar ? await proveBuiltId(provider, type, declaration, grammar) : { fault: "it has no grammar" };
  counts[typeof proof === "string" ? proof : "faults"] += 1;
  if (typeof proof !== "string") console.log(`fault ${type}: ${proof.fault.slice(0, 300)}`);
  if (!grammar) continue;

  const samples = sampleIds(type, grammar);
  // The types of an IAM family share one parser, so the mistakes are tried on its member alone.
  const wrong = /_iam_(?:binding|policy)$/.test(type) ? [] : mistakes(samples[0] ?? "");
  const answers = { accepted: [] as string[], refused: [] as string[] };
  for (const id of new Set([...samples, ...wrong])) {
    const { accepted, error } = await provider.ask(type, id);
    const parses = grammar.parse(id) !== undefined;
    const problem = grammar.validate?.(id)?.severity;
    counts.ids += 1;
    if (accepted && !parses) counts.tooStrict += 1;
    else if (!accepted && parses && problem !== "error") counts.tooLax += 1;
    else {
      if (accepted === parses) answers[accepted ? "accepted" : "refused"].push(id);
      continue;
    }
    console.log(`${accepted ? "strict" : "lax"} ${type}: ${id} ${accepted ? "" : error.slice(0, 120)}`);
  }
  lines.push(
    JSON.stringify({
      type,
      accepted: answers.accepted.slice(0, 1),
      refused: answers.refused.slice(-1),
      proof: typeof proof === "string" ? proof : undefined,
    }),
  );
}
provider.stop();

if (record)
  writeFileSync(
    new URL(`../../packages/rules-google/recorded/${version}.jsonl`, import.meta.url),
    `${lines.join("\n")}\n`,
  );
console.log(JSON.stringify(counts));
process.exitCode = counts.faults > 0 ? 1 : 0;
