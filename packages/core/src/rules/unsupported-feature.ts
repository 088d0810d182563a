import { defineRule } from "../pack/rule.js";
import { faultsOf } from "./faults-of.js";
import { unsupportedFeatureLogs } from "./logs/unsupported-feature.js";

/** The engine's version lacks a feature. */
export const unsupportedFeature = defineRule({
  name: "unsupported-feature",
  severity: "error",
  why: "Import blocks arrived in Terraform 1.5, expressions in their id in 1.6, for_each in 1.7 and identity in 1.12. An older engine refuses what it does not know.",
  fix: "Upgrade the engine, or do without the feature.",
  example: `terraform {
  required_version = "~> 1.4.0"
}

resource "terraform_data" "app" {}

import {
  to = terraform_data.app
  id = "app"
}`,
  graph: (graph) => faultsOf(graph, "feature"),
  logs: unsupportedFeatureLogs,
});
