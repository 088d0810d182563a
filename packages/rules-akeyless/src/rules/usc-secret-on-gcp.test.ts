import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { uscSecretOnGcp } from "./usc-secret-on-gcp.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: uscSecretOnGcp.example?.replace(from, to) });

testRule(test, uscSecretOnGcp, {
  pack: akeyless,
  base: { hcl: uscSecretOnGcp.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [edited(/target_gcp/g, "target_aws")],
});
