import { test } from "vitest";
import { testRule } from "../testing/test-rule.js";
import { data, PROBE } from "./cases.fixture.js";

testRule(test, "core/placeholder-id", {
  base: PROBE,
  flagged: [{ id: "<YOUR_ID>" }, { id: "TEAM_SCHEDULE_ID" }],
  clear: [{ id: "your-team" }, { hcl: data("a", 'input = "APP_ID"'), id: "APP_ID" }],
});
