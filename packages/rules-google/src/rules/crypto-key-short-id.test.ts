import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { cryptoKeyShortId } from "./crypto-key-short-id.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: cryptoKeyShortId.example?.replace(from, to) });

testRule(test, cryptoKeyShortId, {
  pack: google,
  base: { hcl: cryptoKeyShortId.example, provider: "4.30.0" },
  flagged: [
    {},
    {
      hcl: "",
      state: {
        version: 4,
        resources: [
          {
            mode: "managed",
            type: "google_kms_crypto_key",
            name: "a",
            provider: 'provider["registry.terraform.io/hashicorp/google"]',
            instances: [{ attributes: { id: "p/europe/main/disks" } }],
          },
        ],
      },
    },
  ],
  clear: [
    { provider: "4.31.0" },
    edited("acme-prod/europe/main/disks", "projects/acme-prod/locations/europe/keyRings/main/cryptoKeys/disks"),
  ],
});
