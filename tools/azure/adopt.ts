// Applies an estate to a mock of Azure, drops the state, and imports it again from the blocks that `generate` writes.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { comparePlan, printComparison, type ShownPlan, type ShownState } from "../aws/compare-plan.js";
import { ROOT } from "../update/repository.js";
import { MockAzure } from "./mock-azure.js";
import { startMockProxy, SUBSCRIPTION } from "./mock-proxy.js";

const [engine = "terraform"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "adopt-"));
cpSync(join(ROOT, "tools/azure/estate"), folder, { recursive: true });

async function run(program: string, args: readonly string[], environment: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = { cwd: folder, env: { ...process.env, ARM_SUBSCRIPTION_ID: "", ...environment }, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)(program, args, options)).stdout;
}

// The provider may have to be downloaded, so this one step does not go to the mock.
await run(engine, ["init", "-no-color"]);
const proxy = await startMockProxy(new MockAzure().answer);
const inMock = (...args: string[]): Promise<string> =>
  run(engine, args, { ...proxy.environment, ARM_SUBSCRIPTION_ID: SUBSCRIPTION });

/** Writes the imports, plans once, and says whether that brings back every object as it was. */
async function adopts(label: string, flags: readonly string[], state: ShownState): Promise<boolean> {
  rmSync(join(folder, "imports.tf"), { force: true });
  await run(join(ROOT, "node_modules/.bin/tfcustoms"), ["generate", "--out", "imports.tf", ...flags]);
  await inMock("plan", "-no-color", "-parallelism=30", "-out=plan.bin");
  const plan = JSON.parse(await inMock("show", "-json", "plan.bin")) as ShownPlan;
  const comparison = comparePlan(state, plan);
  printComparison(label, comparison);
  const { instances, imported, wrong, replaced } = comparison;
  return imported === instances && wrong.length + replaced.length === 0;
}

try {
  await inMock("apply", "-no-color", "-parallelism=30", "-auto-approve");
  const state = JSON.parse(await inMock("show", "-json")) as ShownState;
  renameSync(join(folder, "terraform.tfstate"), join(folder, "dropped.tfstate"));
  const results = [
    await adopts("with the subscription given", ["--given", `azure.subscription_id=${SUBSCRIPTION}`], state),
    await adopts("with the subscription looked up", [], state),
    await adopts("from state", ["--from-state", "dropped.tfstate"], state),
  ];
  if (results.includes(false)) throw new Error("Too few imports, or wrong ones.");
  rmSync(folder, { recursive: true });
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\nThe files are in ${folder}.`);
  process.exitCode = 1;
} finally {
  proxy.stop();
}
