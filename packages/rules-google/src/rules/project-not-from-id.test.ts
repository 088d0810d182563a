import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { google } from "../index.js";
import { projectNotFromId } from "./project-not-from-id.js";

const edited = (from: string | RegExp, to: string) => ({ hcl: projectNotFromId.example?.replace(from, to) });

testRule(test, projectNotFromId, {
  pack: google,
  base: { hcl: projectNotFromId.example, provider: "7.33.0" },
  flagged: [
    { expect: { severity: "warning", suggestedId: "acme-data projects/acme-data/groups/1234" } },
    { ...edited('project = "acme-prod"', ""), expect: { severity: "error" } },
    { ...edited(/monitoring_group/g, "monitoring_alert_policy"), provider: "7.12.0" },
  ],
  clear: [
    edited("acme-prod", "acme-data"),
    edited('"projects/', '"acme-data projects/'),
    { ...edited(/monitoring_group/g, "monitoring_alert_policy"), provider: "7.13.0" },
  ],
});
