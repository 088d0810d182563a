import { defineRule, valueOf, type Graph } from "@tfcustoms/core";
import { withoutSlash } from "../ids/item-name.js";
import { sourcePath } from "../links.js";

const MESSAGE = "The secret's connector uses a GCP target, and the provider refuses to import such a secret.";

function connectorsOnGcp(graph: Graph): Set<string> {
  const nameOf = (name: string | undefined): string[] => (name ? [withoutSlash(name)] : []);
  const targets = new Set(graph.resources("akeyless_target_gcp").flatMap((each) => nameOf(valueOf(each.get("name")))));
  const connectors = graph
    .resources("akeyless_usc")
    .filter((each) => nameOf(valueOf(each.get("target_to_associate"))).some((name) => targets.has(name)));
  return new Set(connectors.flatMap((each) => nameOf(valueOf(each.get("name")))));
}

/** A connector's secret cannot be imported where the connector's target is GCP. */
export const uscSecretOnGcp = defineRule({
  name: "usc-secret-on-gcp",
  severity: "error",
  summary: "A connector's secret on GCP cannot be imported",
  types: ["akeyless_usc_secret"],
  why: "GCP secrets are read by an ID that the import ID has no room for, so the importer refuses them.",
  fix: "Leave the secret unmanaged, or let Terraform create a new one.",
  links: [sourcePath("resource_usc_secret.go")],
  example: `resource "akeyless_target_gcp" "prod" {
  name = "/targets/gcp"
}

resource "akeyless_usc" "prod" {
  name                = "/usc/gcp"
  target_to_associate = akeyless_target_gcp.prod.name
}

resource "akeyless_usc_secret" "db" {
  usc_name    = akeyless_usc.prod.name
  secret_name = "db"
}

import {
  to = akeyless_usc_secret.db
  id = "/usc/gcp__db"
}`,
  import: ({ parts }, graph) =>
    graph.memo(connectorsOnGcp).has(withoutSlash(parts?.usc_name ?? "")) && { message: MESSAGE },
  logs: [{ text: /usc secret import is not supported for gcp target/, explain: () => ({ message: MESSAGE }) }],
});
