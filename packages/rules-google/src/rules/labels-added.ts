import { defineRule, type Graph, holds, type Import } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** These have `labels` of another kind, which the import reads whole. */
const READ_WHOLE = /^google_(?:monitoring_|cloud_identity_)/;

const hasLabels = ({ resource }: Import): boolean =>
  resource.type.startsWith("google_") &&
  !READ_WHOLE.test(resource.type) &&
  holds(resource.json("labels"), (labels) => Object.keys(labels ?? {}).length > 0) &&
  !resource.ignores("labels");

const firstLabelled = (graph: Graph): string | undefined => graph.imports().find(hasLabels)?.address;

/** The plan shows an imported object's labels as added. One note serves every import. */
export const labelsAdded = defineRule({
  name: "labels-added",
  severity: "info",
  summary: "The plan after the import shows every label as added",
  types: /^google_/,
  affects: { provider: ">= 5.0.0" },
  why: "From 5.0.0 `labels` holds only the keys that Terraform has set, and an import starts with none.",
  fix: "Nothing, if effective_labels does not change in the plan.",
  links: [sourcePath("tpgresource/labels.go")],
  example: `resource "google_pubsub_topic" "orders" {
  name   = "orders"
  labels = { team = "shop" }
}

import {
  to = google_pubsub_topic.orders
  id = "projects/acme-prod/topics/orders"
}`,
  import: ({ address, resource }, graph) =>
    graph.memo(firstLabelled) === address && {
      message: "The plan shows the labels of imported objects as added, even those that they have already.",
      at: resource.at("labels"),
    },
});
