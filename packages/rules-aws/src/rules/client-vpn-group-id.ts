import { concat, defineRule, type Fact, type Problem, type Subject, valueOf } from "@tfcustoms/core";
import { splitRegion } from "../ids/region.js";
import { issue } from "../links.js";
import { LOOKS_UP_BY_CIDR } from "./client-vpn-all-groups.js";
import { AUTHORIZATION_RULE, groupOf, siblingOf } from "./client-vpn-siblings.js";

const REIMPORT = "Run `terraform state rm` on it, and import it again with the group as a third part.";
const NO_DELETE =
  "destroying or replacing it fails with MissingParameter, since the provider takes the group from the ID";

/** The ID with the rule's group added, where it has two parts and the rule certainly has a group. */
function completed(id: string | undefined, rule: Subject): Fact | undefined {
  const { bare, region } = splitRegion(id ?? "");
  const group = groupOf(rule);
  if (bare.split(",").length !== 2 || group.kind === "absent") return undefined;
  // An unknown group may yet be null, unless the rule could then be for nobody.
  if (group.kind === "unknown" && rule.get("authorize_all_groups").kind !== "absent") return undefined;
  return concat(bare, ",", group, region === undefined ? "" : `@${region}`);
}

/** A group's rule whose ID does not name the group. */
export const clientVpnGroupId = defineRule({
  name: "client-vpn-group-id",
  severity: "warning",
  summary: "Without its group in the ID, a Client VPN rule cannot be deleted",
  why: "The provider stores the ID as it was typed, and takes the group to revoke from the ID and not from state. ENDPOINT,CIDR finds a group's rule that is alone on its CIDR, and the plan is empty, but the rule can then never be deleted.",
  fix: "Import it as ENDPOINT,CIDR,GROUP.",
  links: [issue(26883)],
  example: `resource "aws_ec2_client_vpn_authorization_rule" "ops" {
  client_vpn_endpoint_id = "cvpn-endpoint-0a1b2c3d4e5f60718"
  target_network_cidr    = "10.20.0.0/16"
  access_group_id        = "ops"
}

import {
  to = aws_ec2_client_vpn_authorization_rule.ops
  id = "cvpn-endpoint-0a1b2c3d4e5f60718,10.20.0.0/16"
}
`,
  types: [AUTHORIZATION_RULE],
  supersedes: ["core/non-existent-object"],
  import({ resource, provider, id, parts, idAt }, graph) {
    const suggestedId = completed(valueOf(id), resource);
    if (!suggestedId) return undefined;
    const sibling = siblingOf(resource, graph, parts);
    const affected = provider.version.meets(LOOKS_UP_BY_CIDR);
    const problem = { suggestedId, isSameObject: true, at: idAt };
    if (sibling) {
      const outcome =
        affected === "all" ? "the provider finds two rules, and takes that as none" : "the provider may import either";
      const message = `The ID names no group, and ${sibling.address} has the same CIDR: ${outcome}.`;
      return { ...problem, message, severity: affected === "all" ? "error" : "warning" };
    }
    const message = `The ID names no group. The import succeeds, but ${NO_DELETE}.`;
    return affected !== "none" && { ...problem, message, severity: affected === "all" ? "warning" : "info" };
  },
  stateObject(rule) {
    const suggestedId = completed(valueOf(rule.get("id")), rule);
    const affected = rule.provider.version.meets(LOOKS_UP_BY_CIDR);
    if (!suggestedId || affected === "none") return undefined;
    const message = `It was imported by an ID that names no group, so ${NO_DELETE}.`;
    return { message, fix: REIMPORT, suggestedId, severity: affected === "all" ? "warning" : "info" };
  },
  logs: [
    {
      text: /must specify either access-group-id or revoke-all-groups/,
      explain(event, { graph }): Problem {
        const rule = event.address === undefined ? undefined : graph?.resource(event.address);
        const id = /\((cvpn-endpoint-[^)\s]{1,200})\)/.exec(event.text)?.[1] ?? event.id;
        const message = `The Client VPN rule was imported by an ID that names no group, so ${NO_DELETE}.`;
        return { message, fix: REIMPORT, suggestedId: rule && completed(id, rule), severity: "error" };
      },
    },
    {
      text: /non-existent remote object/,
      explain(event, { graph, target }) {
        if (!graph || target?.resource.type !== AUTHORIZATION_RULE) return undefined;
        const suggestedId = completed(event.id ?? valueOf(target.id), target.resource);
        const message = "The ID names no group, so the provider finds every rule on that CIDR, and takes two as none.";
        const likely = !siblingOf(target.resource, graph, target.parts);
        return suggestedId && { message, suggestedId, likely, severity: "error" };
      },
    },
  ],
});
