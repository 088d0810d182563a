// A small CLI that embeds the library: node adopt.mjs DIR
// It checks a folder's imports with the house rule, and prints the blocks that are still missing.
import { formatReport, inspect, isInputError } from "tfcustoms";
import { disk } from "tfcustoms/node";
import house from "../house-rule/eu-only.mjs";

try {
  const inspection = inspect(disk(process.argv[2] ?? "."), { packs: [house], env: process.env });
  const report = inspection.check();
  process.stderr.write(formatReport(report, { color: process.stderr.isTTY }));
  if (report.verdict === "clear") process.stdout.write(inspection.generate().text);
  else process.exitCode = 1;
} catch (error) {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
