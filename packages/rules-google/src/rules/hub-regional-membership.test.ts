import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { hubRegionalMembership } from "./hub-regional-membership.js";

const hcl = hubRegionalMembership.example ?? "";

testRule(test, hubRegionalMembership, {
  pack: google,
  flagged: [{ hcl }],
  clear: [{ hcl: hcl.replace("europe-west1", "global") }, { hcl: hcl.replace(/membership_location.*/, "") }],
});
