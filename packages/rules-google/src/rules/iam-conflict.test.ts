import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { iamConflict } from "./iam-conflict.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: iamConflict.example?.replace(from, to) });

testRule(test, iamConflict, {
  pack: google,
  base: { hcl: iamConflict.example, provider: "7.33.0" },
  flagged: [{}, edited(/_binding/g, "_policy")],
  clear: [
    edited("roles/viewer", "roles/editor"),
    edited("acme-prod", "acme-data"),
    edited("member  =", 'condition {\ntitle = "a"\n}\nmember ='),
  ],
});
