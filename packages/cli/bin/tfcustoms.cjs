#!/usr/bin/env node
"use strict";
const fs = require("node:fs");
const vm = require("node:vm");

const bundle = `${__dirname}/../dist/cli.cjs`;
// Compiling the bundle takes longer than checking a small module, so the build leaves its bytecode beside it.
const bytecode = `${__dirname}/../dist/cli-${process.versions.v8}-${process.arch}.cache`;

const compile = (cachedData) =>
  new vm.Script(`(function (require) {${fs.readFileSync(bundle, "latin1")}\n})`, { filename: bundle, cachedData });

if (require.main !== module) {
  module.exports = { compile, bytecode };
} else if (fs.existsSync(bytecode) && !process.argv.some((word) => word.startsWith("--pack"))) {
  const script = compile(fs.readFileSync(bytecode));
  // Node 20 optimises so eagerly, and grows its heap so slowly, that a short run loses a third of its time. This comes
  // after the bytecode is loaded, since V8 refuses bytecode that was made under other flags.
  if (process.versions.v8.startsWith("11."))
    require("node:v8").setFlagsFromString("--interrupt-budget=1000000 --semi-space-growth-factor=8");
  script.runInThisContext()(require);
} else {
  // Another version of Node, or a pack to load: a vm.Script cannot import().
  require("node:module").enableCompileCache?.();
  require(bundle);
}
