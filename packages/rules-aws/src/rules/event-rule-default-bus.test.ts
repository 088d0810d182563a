import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { eventRuleDefaultBus } from "./event-rule-default-bus.js";

const example = eventRuleDefaultBus.example ?? "";

testRule(test, eventRuleDefaultBus, {
  pack: aws,
  flagged: [{ hcl: example, expect: { suggestedId: "nightly" } }],
  clear: [
    { name: "by its name alone", hcl: example.replace("default/", "") },
    { name: "the target takes the name", hcl: example.replace("nightly.id", "nightly.name") },
  ],
});
