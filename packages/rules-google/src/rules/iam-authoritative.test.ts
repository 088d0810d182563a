import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { iamAuthoritative } from "./iam-authoritative.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: iamAuthoritative.example?.replace(from, to) });

testRule(test, iamAuthoritative, {
  pack: google,
  base: { hcl: iamAuthoritative.example, provider: "7.33.0" },
  flagged: [
    { expect: { severity: "info" } },
    { ...edited(/_binding/g, "_policy"), expect: { message: /every grant/ } },
  ],
  clear: [edited(/_binding/g, "_member")],
});
