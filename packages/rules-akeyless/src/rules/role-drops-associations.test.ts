import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleDropsAssociations } from "./role-drops-associations.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: roleDropsAssociations.example?.replace(from, to) });

testRule(test, roleDropsAssociations, {
  pack: akeyless,
  base: { hcl: roleDropsAssociations.example, provider: "1.1.6" },
  flagged: [{}],
  clear: [{ provider: "1.1.12" }, edited("akeyless_role.readers.name", '"other"')],
});
