import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data } from "./cases.fixture.js";

testRule(test, "core/address", {
  base: { hcl: data("a", 'for_each = toset(["k"])'), id: "a", via: "command" },
  flagged: [{ to: "terraform_data.a[k]" }],
  clear: [{ to: 'terraform_data.a["k"]' }],
});
