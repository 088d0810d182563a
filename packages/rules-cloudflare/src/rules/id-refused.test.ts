import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { cloudflare } from "../index.js";
import { idRefused } from "./id-refused.js";

testRule(test, idRefused, {
  pack: cloudflare,
  flagged: [
    {
      log:
        'cloudflare_ruleset.a: Importing from ID "zone/023e/372e"...\n\n' +
        "Error: invalid discriminator segment - <{accounts|zones}/{account_id|zone_id}>",
      expect: { message: /must start/ },
    },
  ],
  clear: [{ log: "Error: context deadline exceeded" }],
});
