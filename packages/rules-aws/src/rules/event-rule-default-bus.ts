import { defineRule, type Graph, type Resource } from "@tfcustoms/core";
import { page } from "../links.js";

const BUS = "default/";

/** The targets that take their rule's `id`, by the rule's address without keys. */
function targetsByRule(graph: Graph): Map<string, Resource> {
  const targets = graph.resources("aws_cloudwatch_event_target").filter((target) => sourceOf(target).endsWith(".id"));
  return new Map(
    targets.map((target) => [
      `${target.module} ${/^aws_cloudwatch_event_rule\.([\w-]+)/.exec(sourceOf(target))?.[1] ?? ""}`,
      target,
    ]),
  );
}

/** The text of a target's `rule`. Its value cannot tell, since the rule's `id` and `name` are equal until the import. */
function sourceOf(target: Resource): string {
  const at = target.at("rule");
  return at ? at.file.text.slice(at.start, at.end) : "";
}

/** A rule on the default bus, imported as `default/NAME`, whose `id` a target takes for its name. */
export const eventRuleDefaultBus = defineRule({
  name: "event-rule-default-bus",
  severity: "error",
  summary: "The prefix default/ in a rule's ID breaks its targets",
  why: "The provider keeps the import ID as the rule's `id`. A rule that it creates on the default bus has its name as `id`, so `rule = aws_cloudwatch_event_rule.x.id` works until the rule is imported as default/NAME.",
  fix: "Import the rule by its name alone, or let the target use the rule's `name`.",
  links: [page("aws_cloudwatch_event_rule")],
  example: `resource "aws_cloudwatch_event_rule" "nightly" {
  name                = "nightly"
  schedule_expression = "rate(1 day)"
}

resource "aws_cloudwatch_event_target" "queue" {
  rule = aws_cloudwatch_event_rule.nightly.id
  arn  = "arn:aws:sqs:eu-west-1:123456789012:jobs"
}

import {
  to = aws_cloudwatch_event_rule.nightly
  id = "default/nightly"
}
`,
  types: ["aws_cloudwatch_event_rule"],
  import({ resource, id, idAt }, graph) {
    if (id.kind !== "known" || !id.value.startsWith(BUS)) return undefined;
    const target = graph.memo(targetsByRule).get(`${resource.module} ${resource.name}`);
    if (!target) return undefined;
    return {
      message: `The rule's id becomes "${id.value}", which the plan refuses as the rule of ${target.address}.`,
      suggestedId: id.value.slice(BUS.length),
      isSameObject: true,
      at: idAt,
      chain: [{ text: `${target.address} takes the rule's id`, at: target.at("rule") }],
    };
  },
});
