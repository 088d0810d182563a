import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleCrash } from "./role-crash.js";

testRule(test, roleCrash, {
  pack: akeyless,
  base: { hcl: roleCrash.example, provider: "1.11.4" },
  flagged: [
    {
      name: "resourceRoleRead",
      hcl: undefined,
      log: "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 1 [running]:\ngithub.com/akeylesslabs/terraform-provider-akeyless/akeyless.resourceRoleRead(0x0)\n\tfile.go:1 +0x1\n",
    },
  ],
  clear: [{}],
});
