import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data, PROBE } from "./cases.fixture.js";

testRule(test, "core/engine-version", {
  base: {
    ...PROBE,
    hcl: data("a") + data("b", "input = 1") + data("d", "count = terraform_data.b.input"),
    via: "command",
  },
  flagged: [{ expect: { severity: "info" } }],
  clear: [{ engine: "terraform@1.9.8" }],
});
