#!/usr/bin/env node
"use strict";

// From Node 22, compiled code is kept between runs.
require("node:module").enableCompileCache?.();

// Node 20 optimises so late and so thoroughly, and grows its heap so slowly, that a short run loses a third of its time.
// Other releases of V8 have other flags.
if (process.versions.v8.startsWith("11.3.")) {
  const sooner = "--interrupt-budget=100000 --no-baseline-batch-compilation";
  const lessThoroughly = "--max-inlined-bytecode-size-cumulative=30 --no-turbo-loop-peeling";
  require("node:v8").setFlagsFromString(`${sooner} ${lessThoroughly} --semi-space-growth-factor=16`);
}

require("../dist/cli.cjs");
