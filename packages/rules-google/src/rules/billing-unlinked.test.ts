import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { billingUnlinked } from "./billing-unlinked.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: billingUnlinked.example?.replace(from, to) });

testRule(test, billingUnlinked, {
  pack: google,
  base: { hcl: billingUnlinked.example, provider: "7.33.0" },
  flagged: [{}],
  clear: [edited("name ", 'billing_account = "A-B-C"\nname')],
});
