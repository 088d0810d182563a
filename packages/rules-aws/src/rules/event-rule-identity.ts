import { defineRule, holds } from "@tfcustoms/core";
import { page } from "../links.js";

/** An EventBridge rule on a custom bus, imported by an identity that cannot name the bus. */
export const eventRuleIdentity = defineRule({
  name: "event-rule-identity",
  severity: "warning",
  summary: "An EventBridge rule's identity has no room for its bus",
  why: "The identity of an EventBridge rule has its name and no bus, so the provider looks on the default bus. It finds nothing there, or a namesake that the plan then replaces.",
  fix: "Import it with `id`, as BUS/NAME.",
  links: [page("aws_cloudwatch_event_rule")],
  example: `resource "aws_cloudwatch_event_rule" "received" {
  name           = "reading-received"
  event_bus_name = "metering"
}

import {
  to       = aws_cloudwatch_event_rule.received
  identity = { name = "reading-received" }
}
`,
  types: ["aws_cloudwatch_event_rule"],
  import(target) {
    const { resource, identity } = target;
    const busless = holds(identity, (attributes) => !("event_bus_name" in attributes));
    const custom = holds(resource.get("event_bus_name"), (bus) => bus !== "" && !/(^|:event-bus\/)default$/.test(bus));
    const message = "The rule is on a custom bus, and an import by identity looks on the default one.";
    return busless && custom && { message, suggestedId: target.builtId, at: target.idAt };
  },
});
