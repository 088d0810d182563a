import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { credentials } from "./credentials.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: credentials.example?.replace(from, to) });

testRule(test, credentials, {
  pack: google,
  base: { hcl: credentials.example, provider: "7.33.0" },
  flagged: [
    {},
    edited('"key.json"', '""'),
    {
      name: 'Get "https://container.googleapis.com/v1/x": oauth',
      hcl: undefined,
      log: 'Error: Get "https://container.googleapis.com/v1/x": oauth2: cannot fetch token: 400 Bad Request Response: { "error": "invalid_grant" }',
      expect: { message: /expired/ },
    },
    {
      name: "Attempted to load application default credentials ",
      hcl: undefined,
      log: "Error: Attempted to load application default credentials since neither `credentials` nor `access_token` was set in the provider block.",
    },
    {
      name: "JSON credentials are not valid: invalid character",
      hcl: undefined,
      log: "Error: JSON credentials are not valid: invalid character",
    },
    {
      hcl: undefined,
      log: "Error: expected a non-empty string\n\ncredentials was set to ``",
      expect: { message: /empty string/ },
    },
    {
      hcl: undefined,
      log: 'Error: Conflicting configuration arguments\n\n"credentials": conflicts with access_token',
      expect: { message: /both/ },
    },
  ],
  clear: [
    edited('"key.json"', "null"),
    { ...edited('"key.json"', '""'), provider: "4.84.0" },
    edited(/import \{[^}]*\}/, ""),
  ],
});
