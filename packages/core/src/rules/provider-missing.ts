import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { providerMissingLogs } from "./logs/provider-missing.js";

/** A provider configuration does not exist, or is not passed down. */
export const providerMissing = defineRule({
  name: "provider-missing",
  severity: "error",
  why: "A module inherits only default provider configurations. An alias must be declared, and passed to each module that uses it, or the engine stops before any import.",
  fix: "Declare the configuration, or pass it down.",
  example: `resource "aws_cloudwatch_log_group" "app" {
  provider = aws.west
  name     = "app"
}

import {
  to = aws_cloudwatch_log_group.app
  id = "app"
}`,
  graph: (graph) => faultsOf(graph, "provider"),
  logs: providerMissingLogs,
});
