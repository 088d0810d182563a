import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { credentials } from "./credentials.js";

testRule(test, credentials, {
  pack: akeyless,
  base: { hcl: credentials.example, provider: "1.11.4" },
  flagged: [
    {
      name: "please choose supported login method: api_key_logi",
      hcl: undefined,
      log: "Error: please choose supported login method: api_key_login/password_login",
    },
  ],
  clear: [{}],
});
