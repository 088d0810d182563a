import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { github } from "../index.js";
import { credentials } from "./credentials.js";

testRule(test, credentials, {
  pack: github,
  flagged: [
    { log: "Error: GET https://api.github.com/user: 401 Bad credentials []", expect: { message: /refused/ } },
    {
      log: "Error: GET https://api.github.com/repos/acme/shop/hooks/1: 403 Resource not accessible by integration []",
      expect: { message: /permission/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
