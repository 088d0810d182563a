#!/usr/bin/env node
"use strict";

// From Node 22, compiled code is kept between runs.
require("node:module").enableCompileCache?.();

// Node 20 optimises so eagerly, and grows its heap so slowly, that a short run loses a third of its time.
if (process.versions.v8.startsWith("11.")) {
  require("node:v8").setFlagsFromString("--interrupt-budget=1000000 --semi-space-growth-factor=8");
}

require("../dist/cli.cjs");
