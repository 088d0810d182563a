import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { sample } from "../differential/dice.js";
import { RealEngine } from "../differential/real-engine.js";
import { makeScenario } from "./scenario.js";
import { tryHandover } from "./try-handover.js";

const USAGE = `usage: tsx tools/handover/run.ts [--seed N] [--count N] ENGINE_BINARY...

Each engine runs the old side in turn, with the next seed, and the engine after it runs the new side.`;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string" }, count: { type: "string" } },
});
const seed = Number(values.seed ?? Date.now() % 1_000_000);
const count = Number(values.count ?? 25);
if (positionals.length === 0 || !Number.isInteger(seed) || !Number.isInteger(count)) {
  console.error(USAGE);
  process.exit(2);
}

const binaries = positionals.map((binary) => realpathSync(binary));
for (const [index, oldBinary] of binaries.entries()) {
  const newBinary = binaries[(index + 1) % binaries.length] ?? oldBinary;
  let safe = 0;
  let byHand = 0;
  for (const scenario of sample(makeScenario, seed + index, count)) {
    const folder = mkdtempSync(join(tmpdir(), "handover-"));
    try {
      if (await tryHandover(scenario, folder, oldBinary, newBinary)) byHand++;
      safe++;
      rmSync(folder, { recursive: true });
    } catch (error) {
      console.log(`  ${folder}: ${String(error)}`);
      process.exitCode = 1;
    }
  }
  const engines = `${new RealEngine(oldBinary).name} to ${new RealEngine(newBinary).name}`;
  console.log(
    `${engines}, seed ${seed + index}: ${safe} of ${count} lose nothing; ${byHand} leave an edit to a person`,
  );
}
