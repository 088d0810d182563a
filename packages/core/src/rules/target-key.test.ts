import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data } from "./cases.fixture.js";

testRule(test, "core/target-key", {
  base: { hcl: data("a", "count = 2"), id: "a" },
  flagged: [{ to: "terraform_data.a[2]" }, { to: "terraform_data.a" }],
  clear: [{ to: "terraform_data.a[1]" }],
});
