import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { deletionProtection } from "./deletion-protection.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: deletionProtection.example?.replace(from, to) });

testRule(test, deletionProtection, {
  pack: google,
  base: { hcl: deletionProtection.example, provider: "7.33.0" },
  flagged: [
    {},
    { log: "Error: Cannot destroy cluster because deletion_protection is set to true.", expect: { severity: "error" } },
  ],
  clear: [edited("false", "true")],
});
