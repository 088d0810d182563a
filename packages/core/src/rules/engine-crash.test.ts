import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { OTHER_FAILURE } from "./cases.fixture.js";

testRule(test, "core/engine-crash", {
  flagged: [
    {
      log: "panic: nil map\n\ngoroutine 1 [running]:\ngithub.com/hashicorp/terraform/internal/terraform.(*Context).Plan()\n\tcontext.go:1 +0x1\n",
    },
  ],
  clear: [OTHER_FAILURE],
});
