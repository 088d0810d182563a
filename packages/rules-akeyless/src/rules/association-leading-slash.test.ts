import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { associationLeadingSlash } from "./association-leading-slash.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: associationLeadingSlash.example?.replace(from, to) });

testRule(test, associationLeadingSlash, {
  pack: akeyless,
  base: { hcl: associationLeadingSlash.example, provider: "1.11.4" },
  flagged: [
    {},
    {
      name: "update of [role_name] is not allowed",
      hcl: undefined,
      log: "Error: update of [role_name] is not allowed",
    },
  ],
  clear: [edited('"/teams', '"teams')],
});
