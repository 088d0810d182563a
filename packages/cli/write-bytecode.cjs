// Runs the built command on the example, and saves the bytecode of every function that this compiled.
"use strict";
const fs = require("node:fs");
const { compile, bytecode } = require("./bin/tfcustoms.cjs");

const example = `${__dirname}/../../examples/shop`;
const runs = [
  ["check", "--chdir", `${example}/broken`],
  ["check", "--chdir", example, "--recursive", "--format", "json"],
  ["check", "--chdir", `${example}/mended`, "aws_vpc.main", "vpc-0a1b2c3d"],
  ["providers", "--chdir", `${example}/mended`],
  ["id", "--chdir", `${example}/mended`],
];
const script = compile();
// The command's output is of no use here.
const quiet = (name) =>
  name === "node:fs"
    ? { ...fs, fstatSync: () => fs.statSync(__filename), writeSync: (_, bytes) => bytes.length }
    : require(name);

process.on("beforeExit", () => {
  const args = runs.shift();
  if (args) {
    process.argv = [process.execPath, "tfcustoms", ...args];
    setImmediate(script.runInThisContext(), quiet);
  } else {
    fs.writeFileSync(bytecode, script.createCachedData());
    process.exit(0);
  }
});
