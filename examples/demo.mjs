// Checks the shop's imports as they were first written, and again once mended. Exits 0 if both go as they should.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function check(folder) {
  const args = ["check", "--chdir", `examples/shop/${folder}`];
  console.log(`\n$ tfcustoms ${args.join(" ")}\n`);
  return spawnSync(process.execPath, ["packages/cli/bin/tfcustoms.cjs", ...args], { cwd: root, stdio: "inherit" })
    .status;
}

const broken = check("broken");
const mended = check("mended");
process.exitCode = broken === 1 && mended === 0 ? 0 : 1;
