import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleCreateRollback } from "./role-create-rollback.js";

testRule(test, roleCreateRollback, {
  pack: akeyless,
  base: { hcl: roleCreateRollback.example, provider: "1.11.4" },
  flagged: [
    {
      name: "fatal error: role created with errors and failed t",
      hcl: undefined,
      log: "Error: fatal error: role created with errors and failed to be deleted: can't create association: not found. delete error: 404 Not Found",
      expect: { message: /failed: can't create association: not found\. The/ },
    },
  ],
  clear: [{}],
});
