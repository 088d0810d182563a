import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { cloudflare } from "../index.js";
import { credentials } from "./credentials.js";

testRule(test, credentials, {
  pack: cloudflare,
  flagged: [
    {
      log: 'Error: must provide exactly one of "api_key", "api_token" or "api_user_service_key".',
      expect: { message: /no credentials/ },
    },
    { log: "Error: Authentication error (10000)", expect: { message: /refused/ } },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
