import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleUnreadAssociations } from "./role-unread-associations.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: roleUnreadAssociations.example?.replace(from, to) });

testRule(test, roleUnreadAssociations, {
  pack: akeyless,
  base: { hcl: roleUnreadAssociations.example, provider: "1.11.4" },
  flagged: [{}],
  clear: [edited(/assoc_auth_method \{[^}]*\}/, "")],
});
