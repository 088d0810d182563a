import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { labelsAdded } from "./labels-added.js";

testRule(test, labelsAdded, {
  pack: google,
  base: { hcl: labelsAdded.example, provider: "7.33.0" },
  flagged: [{ expect: { severity: "info" } }],
  clear: [{ provider: "4.84.0" }, { hcl: labelsAdded.example?.replace('team = "shop"', "") }],
});
