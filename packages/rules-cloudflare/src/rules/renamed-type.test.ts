import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { cloudflare } from "../index.js";
import { renamedType } from "./renamed-type.js";

testRule(test, renamedType, {
  pack: cloudflare,
  flagged: [
    { hcl: renamedType.example, expect: { message: /is cloudflare_dns_record/ } },
    { hcl: renamedType.example.replace("~> 5.0", "~> 4.0").replaceAll("_record", "_dns_record") },
  ],
  clear: [
    { hcl: renamedType.example.replace("~> 5.0", "~> 4.0") },
    { hcl: renamedType.example.replace("~> 5.0", ">= 4.0") },
  ],
});
