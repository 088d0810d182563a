import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { sqlPasswordReset } from "./sql-password-reset.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: sqlPasswordReset.example?.replace(from, to) });

testRule(test, sqlPasswordReset, {
  pack: google,
  base: { hcl: sqlPasswordReset.example, provider: "7.33.0" },
  flagged: [{}],
  clear: [edited('"a-password"', "null")],
});
