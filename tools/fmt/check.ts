// Holds the writer and the edits to the real `fmt`: npx tsx tools/fmt/check.ts ENGINE_BINARY [SEED] [COUNT]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { editedFiles } from "../../packages/core/src/edit/formatted.fixture.js";

const [engine = "terraform", seed = "1", count = "2000"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "fmt-"));
const files = fc.sample(editedFiles, { seed: Number(seed), numRuns: Number(count) }).flat();
files.forEach((text, index) => {
  writeFileSync(join(folder, `${index}.tf`), text);
});
const { status } = spawnSync(engine, ["fmt", "-check", "-diff", "-no-color", folder], { stdio: "inherit" });
if (status === 0) rmSync(folder, { recursive: true });
console.log(status === 0 ? `fmt leaves all ${files.length} files alone.` : `fmt would change files in ${folder}.`);
process.exitCode = status ?? 1;
