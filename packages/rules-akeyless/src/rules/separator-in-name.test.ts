import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { separatorInName } from "./separator-in-name.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: separatorInName.example?.replace(from, to) });

testRule(test, separatorInName, {
  pack: akeyless,
  base: { hcl: separatorInName.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [edited(/DB__/g, "DB_")],
});
