import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { sqlUserCidrHost } from "./sql-user-cidr-host.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: sqlUserCidrHost.example?.replace(from, to) });

testRule(test, sqlUserCidrHost, {
  pack: google,
  base: { hcl: sqlUserCidrHost.example, provider: "6.0.1" },
  flagged: [{}],
  clear: [{ provider: "6.1.0" }, edited(/10.0.0.0\/8/g, "%")],
});
