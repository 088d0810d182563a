import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { eventRuleIdentity } from "./event-rule-identity.js";

const example = eventRuleIdentity.example ?? "";

testRule(test, eventRuleIdentity, {
  pack: aws,
  flagged: [{ hcl: example, expect: { suggestedId: "metering/reading-received" } }],
  clear: [
    { name: "the default bus", hcl: example.replace('"metering"', '"default"') },
    { name: "by ID", hcl: example.replace(/identity = .*/, 'id = "metering/reading-received"') },
  ],
});
