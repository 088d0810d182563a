import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { accessKeyLost } from "./access-key-lost.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: accessKeyLost.example?.replace(from, to) });

testRule(test, accessKeyLost, {
  pack: akeyless,
  base: { hcl: accessKeyLost.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [edited(/api_key/g, "saml")],
});
