import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleWithoutRules } from "./role-without-rules.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: roleWithoutRules.example?.replace(from, to) });

testRule(test, roleWithoutRules, {
  pack: akeyless,
  base: { hcl: roleWithoutRules.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [{ provider: "1.4.1" }, edited("name =", 'rules {\npath = "/*"\n}\nname =')],
});
