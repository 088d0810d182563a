import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { block, data } from "./cases.fixture.js";

testRule(test, "core/id-unknown", {
  flagged: [{ hcl: data("a") + data("b") + block("import", "to = terraform_data.a", "id = terraform_data.b.id") }],
  clear: [
    {
      hcl:
        data("a") + data("b", 'input = "b"') + block("import", "to = terraform_data.a", "id = terraform_data.b.input"),
    },
  ],
});
