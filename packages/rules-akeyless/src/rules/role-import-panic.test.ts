import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { akeyless } from "../index.js";
import { roleImportPanic } from "./role-import-panic.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: roleImportPanic.example?.replace(from, to) });

testRule(test, roleImportPanic, {
  pack: akeyless,
  base: { hcl: roleImportPanic.example, provider: "1.1.11" },
  flagged: [
    { expect: { severity: "warning" } },
    { provider: "1.1.7" },
    {
      name: "imported earlier",
      state: {
        version: 4,
        resources: [
          {
            mode: "managed",
            type: "akeyless_role",
            name: "admins",
            provider: 'provider["registry.terraform.io/akeyless-community/akeyless"]',
            instances: [{ attributes: { id: "teams/admins", name: "teams/admins", assoc_auth_method: [] } }],
          },
        ],
      },
    },
    {
      name: "deleteRoleAuthMethods",
      hcl: undefined,
      log: "panic: interface conversion: interface {} is nil, not string\n\ngoroutine 1 [running]:\ngithub.com/akeylesslabs/terraform-provider-akeyless/akeyless.deleteRoleAuthMethods(0x0)\n\tfile.go:1 +0x1\n",
    },
  ],
  clear: [
    { provider: "1.1.12" },
    { provider: "1.1.6" },
    edited(/assoc_auth_method \{[^}]*\}/, ""),
    {
      name: "applied",
      state: {
        version: 4,
        resources: [
          {
            mode: "managed",
            type: "akeyless_role",
            name: "admins",
            provider: 'provider["registry.terraform.io/akeyless-community/akeyless"]',
            instances: [{ attributes: { id: "teams/admins", assoc_auth_method: [{ am_name: "okta/prod" }] } }],
          },
        ],
      },
    },
  ],
});
