import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { main } from "../../packages/cli/src/main.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs the command in this process. */
export async function run(cwd, args, env = {}) {
  const output = { stdout: "", stderr: "" };
  const stream = (name) => ({ write: (text) => (output[name] += text) });
  const status = await main(args, {
    cwd,
    env,
    stdout: stream("stdout"),
    stderr: stream("stderr"),
    stdinIsTerminal: () => true,
  });
  return { status, ...output };
}

/** The command's JSON, with its exit status. */
export async function runJson(cwd, args, env) {
  const { status, stdout, stderr } = await run(cwd, [...args, "--format", "json"], env);
  if (stdout === "") throw new Error(stderr);
  return { ...JSON.parse(stdout), status };
}

/** A temporary folder with these files, which lasts as long as the test. */
export function folder(files = {}) {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), "tfcustoms-"));
  onTestFinished(() => fs.rmSync(directory, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(directory, name)), { recursive: true });
    fs.writeFileSync(path.join(directory, name), content);
  }
  return directory;
}
