import { defineRule, type Graph, identityOf, known, type Resource } from "@tfcustoms/core";
import { familyOf } from "../ids/iam-family.js";
import { sourcePath } from "../links.js";

/** An IAM resource, with keys that two share only if they certainly have one parent, or one role on it. */
interface Grant {
  readonly address: string;
  readonly kind: string;
  readonly parent: string;
  readonly role: string | undefined;
}

const GRANT_FIELDS = new Set(["role", "member", "condition_title"]);

function grantOf(resource: Resource): Grant | undefined {
  const { key, kind } = familyOf(resource.type);
  const grammar = kind && kind !== "audit_config" ? resource.declaration?.id : undefined;
  if (!kind || !grammar) return undefined;
  const id = identityOf(grammar.build((name) => (GRANT_FIELDS.has(name) ? known("") : grammar.part(name, resource))));
  if (id === undefined) return undefined;
  const parent = `${key} ${id.trim()}`;
  // A role under another condition is another binding.
  const title = resource.get("condition.title");
  const role = identityOf(resource.get("role"));
  const condition = title.kind === "absent" ? "" : identityOf(title);
  const isKnown = role !== undefined && condition !== undefined;
  return { address: resource.address, kind, parent, role: isKnown ? `${parent} ${role} ${condition}` : undefined };
}

/** Up to two addresses for each kind of grant on each parent and role, so that one is always not the import's own. */
function indexGrants(graph: Graph): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const resource of graph.resources()) {
    const grant = resource.type.startsWith("google_") ? grantOf(resource) : undefined;
    if (!grant) continue;
    for (const place of [grant.parent, grant.role]) {
      if (place === undefined) continue;
      const key = `${grant.kind} ${place}`;
      index.set(key, [...(index.get(key) ?? []), grant.address].slice(0, 2));
    }
  }
  return index;
}

function rivalKeys({ kind, parent, role }: Grant): string[] {
  if (kind === "policy") return [`policy ${parent}`, `binding ${parent}`, `member ${parent}`];
  if (role === undefined) return [`policy ${parent}`];
  return [`policy ${parent}`, `binding ${role}`, ...(kind === "binding" ? [`member ${role}`] : [])];
}

/** Two IAM resources that manage the same grant, and undo each other. */
export const iamConflict = defineRule({
  name: "iam-conflict",
  severity: "warning",
  summary: "Two IAM resources remove each other's grants",
  types: /_iam_(policy|binding|member)$/,
  supersedes: ["google/iam-authoritative", "core/duplicate-object"],
  why:
    "An _iam_policy owns every grant on its object, and an _iam_binding every member of its role. " +
    "Each removes what another IAM resource adds there, which the next apply adds again.",
  fix: "Use one style for each role: a binding that lists every member, or members alone.",
  links: [sourcePath("tpgiamresource/resource_iam_binding.go")],
  example: `resource "google_project_iam_member" "jane" {
  project = "acme-prod"
  role    = "roles/viewer"
  member  = "user:jane@example.com"
}

resource "google_project_iam_binding" "viewers" {
  project = "acme-prod"
  role    = "roles/viewer"
  members = ["group:ops@example.com"]
}

import {
  to = google_project_iam_binding.viewers
  id = "acme-prod roles/viewer"
}`,
  import({ resource, address }, graph) {
    const grant = grantOf(resource);
    const rivals = grant ? rivalKeys(grant).flatMap((key) => graph.memo(indexGrants).get(key) ?? []) : [];
    const rival = rivals.find((other) => other !== address);
    if (rival === undefined) return undefined;
    return {
      message: `${address} and ${rival} manage the same grants, so each apply takes away access that the other gives.`,
      chain: [{ text: `${rival} is declared here`, at: graph.resource(rival)?.declaredAt }],
    };
  },
});
