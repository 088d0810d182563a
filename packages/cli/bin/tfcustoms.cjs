#!/usr/bin/env node
"use strict";

// From Node 22, compiled code is kept between runs.
require("node:module").enableCompileCache?.();

// Node 20 optimises so thoroughly, and grows its heap so slowly, that a short run loses a third of its time.
// Other releases of V8 have other flags.
if (process.versions.v8.startsWith("11.3.")) {
  const flags = "--interrupt-budget=200000 --max-inlined-bytecode-size-cumulative=30 --semi-space-growth-factor=16";
  require("node:v8").setFlagsFromString(flags);
}

require("../dist/cli.cjs");
