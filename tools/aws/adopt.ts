import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { comparePlan, printComparison, type ShownPlan, type ShownState } from "./compare-plan.js";

const [estate, command = fileURLToPath(new URL("../../node_modules/.bin/tfcustoms", import.meta.url))] =
  process.argv.slice(2);
const endpoint = process.env.AWS_ENDPOINT_URL ?? "";
if (estate === undefined || !/^http:\/\/127\.0\.0\.1:\d+$/.test(endpoint)) {
  console.error("usage: AWS_ENDPOINT_URL=http://127.0.0.1:PORT tsx tools/aws/adopt.ts ESTATE [TFCUSTOMS]");
  console.error("The estate is applied, so the endpoint has to be a fresh moto on this machine.");
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), "adopt-"));
const env = {
  ...process.env,
  AWS_ACCESS_KEY_ID: "test",
  AWS_SECRET_ACCESS_KEY: "test",
  // S3 Control puts the account in front of the endpoint's host, and moto answers such calls as a proxy.
  HTTP_PROXY: endpoint,
  http_proxy: endpoint,
};

function run(program: string, args: readonly string[], worstStatus = 0): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === null || status > worstStatus)
    throw new Error(`${program} ${args.join(" ")} failed in ${folder}:\n${error?.message ?? stderr}`);
  return stdout;
}

/** Writes the imports, plans once, and says whether the plan brings back that share of the state. */
function adopts(label: string, flags: readonly string[], state: ShownState, share: number): boolean {
  rmSync(join(folder, "imports.tf"), { force: true });
  // Status 1 says that an instance was left out, which the share judges.
  run(resolve(command), ["generate", "--out", "imports.tf", ...flags], 1);
  run("terraform", ["plan", "-no-color", "-parallelism=30", "-out=plan.bin"]);
  const plan = JSON.parse(run("terraform", ["show", "-json", "plan.bin"])) as ShownPlan;
  const comparison = comparePlan(state, plan);
  printComparison(label, comparison);
  const { instances, imported, wrong } = comparison;
  return wrong.length === 0 && imported >= share * instances;
}

cpSync(estate, folder, { recursive: true });
run("terraform", ["init", "-no-color"]);
run("terraform", ["apply", "-no-color", "-parallelism=30", "-auto-approve"]);
const state = JSON.parse(run("terraform", ["show", "-json"])) as ShownState;
renameSync(join(folder, "terraform.tfstate"), join(folder, "dropped.tfstate"));

const results = [
  adopts("from configuration", [], state, 0.9),
  adopts("from state", ["--from-state", "dropped.tfstate"], state, 1),
];
if (results.includes(false)) {
  console.error(`Too few imports, or wrong ones. The files are in ${folder}.`);
  process.exitCode = 1;
} else rmSync(folder, { recursive: true });
