import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, PROBE } from "./cases.fixture.js";

testRule(test, "core/remote-execution", {
  base: { ...PROBE, files: { "backend.tf": block("terraform", "cloud {}") } },
  flagged: [{ via: "command" }],
  clear: [{ via: "block" }],
});
