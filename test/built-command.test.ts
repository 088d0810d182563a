// The build splits the command into files that it reads on demand, which no test of the sources can see.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { AWS, importBlock, stateOf } from "./support/hcl.js";
import { folder, ROOT, run } from "./support/run.js";

const COMMAND = path.join(ROOT, "packages/cli/bin/tfcustoms.cjs");
const group = (name, value) => `resource "aws_cloudwatch_log_group" "${name}" {\n  name = ${value}\n}\n`;
const PLAIN = AWS + group("a", '"a"') + importBlock("aws_cloudwatch_log_group.a", "other");
const FILES = {
  "main.tf":
    PLAIN +
    group("b", 'md5(sha256(yamldecode("b")))') +
    group("c", '"c"') +
    importBlock("aws_cloudwatch_log_group.c", "c"),
  "terraform.tfstate": stateOf({ "aws_cloudwatch_log_group.c": { id: "c", name: "c" } }),
  "run.log": "Error: Cannot import non-existent remote object\n",
  ".git/HEAD": "",
  "pack.mjs": 'export default { apiVersion: 1, name: "own", rules: [] };',
  "unit/terragrunt.hcl": 'inputs = { name = "a" }\n',
  "unit/main.tf": PLAIN,
};

const built = (cwd, args, nodeFlags = []) =>
  spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], { cwd, env: {}, encoding: "utf8" });

test.each([
  "check --format sarif",
  "check --format github",
  "check --format markdown",
  "check --recursive",
  "check --pack ./pack.mjs",
  "check --fix --dry-run",
  "id",
  "generate",
  "graph",
  "explain run.log",
  "prune --dry-run",
  "reconcile --plan plan.json --dry-run",
])("the built command does what the sources do: %s", async (line) => {
  const args = line.split(" ");
  const directory = args[0] === "reconcile" ? path.join(ROOT, "test/conformance/reconcile/a") : folder(FILES);
  const expected = await run(directory, args);
  expect(expected.status).toBeLessThan(2);
  expect(built(directory, args)).toMatchObject(expected);
});

test("a plain check reads no other job and no other pack", () => {
  const directory = folder({
    "main.tf": PLAIN,
    "spy.cjs": 'process.on("exit", () => require("fs").writeFileSync("read", Object.keys(require.cache).join("\\n")));',
  });
  built(directory, ["check"], ["--require", "./spy.cjs"]);
  const read = fs.readFileSync(path.join(directory, "read"), "utf8").split("\n");
  const named = read.map((file) => path.basename(file)).filter((name) => !name.startsWith("chunk-"));
  expect(named).toEqual(["spy.cjs", "tfcustoms.cjs", "cli.cjs", "aws.cjs"]);
});
