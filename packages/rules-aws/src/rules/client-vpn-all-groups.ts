import { defineRule, type Graph, type LogContext, type LogEvent, type Problem, type Subject } from "@tfcustoms/core";
import { issue } from "../links.js";
import { AUTHORIZATION_RULE, groupOf, isForAllGroups, siblingOf } from "./client-vpn-siblings.js";

/** The provider versions that look a rule up by its CIDR and want exactly one answer. */
export const LOOKS_UP_BY_CIDR = ">= 4.0.0";

const CAUSE = "the provider looks it up by the CIDR alone, and takes two answers as none";

const chainTo = (sibling: Subject): Problem["chain"] => [
  { text: `${sibling.address} has the same endpoint and CIDR`, at: sibling.at("target_network_cidr") },
];

const importedAddresses = (graph: Graph): Set<string> => new Set(graph.imports().map(({ address }) => address));

/** The fault with no import in sight: creating the rule times out, and each refresh drops it from state. */
function standing(rule: Subject, graph: Graph): Problem | undefined {
  const affected = rule.provider.version.meets(LOOKS_UP_BY_CIDR);
  const sibling = affected !== "none" && isForAllGroups(rule) ? siblingOf(rule, graph) : undefined;
  if (!sibling) return undefined;
  const outcome = graph.stateObject(rule.address)
    ? "The next refresh drops it from state, and creating it again fails with a duplicate"
    : "Creating it times out and leaves a rule that no ID imports";
  return {
    message: `This rule for all groups shares its CIDR with ${sibling.address}. ${outcome}: ${CAUSE}.`,
    // It stands in the way of no other import.
    severity: affected === "all" && graph.imports().length === 0 ? "warning" : "info",
    at: rule.at("target_network_cidr"),
    chain: chainTo(sibling),
  };
}

function explain(event: LogEvent, { graph, target, providerVersion }: LogContext): Problem | undefined {
  const rule = target?.resource ?? (event.address === undefined ? undefined : graph?.resource(event.address));
  const id = event.id ?? /\((cvpn-endpoint-[^)\s]{1,200})\)/.exec(event.text)?.[1];
  if (/^[0-3]\./.test(providerVersion("aws") ?? "") || (id !== undefined && id.split(",").length !== 2))
    return undefined;
  if (rule && groupOf(rule).kind !== "absent") return undefined;
  const sibling = rule && graph && siblingOf(rule, graph, target?.parts);
  const other = sibling ? `${sibling.address} has` : "another rule, perhaps made outside Terraform, has";
  return {
    message: `The provider cannot find the Client VPN rule for all groups while ${other} the same CIDR: ${CAUSE}. No import ID works.`,
    likely: !sibling,
    chain: sibling && chainTo(sibling),
  };
}

const isAboutRule = (event: LogEvent): boolean =>
  event.type === AUTHORIZATION_RULE || event.text.includes(AUTHORIZATION_RULE);

/** A rule for all groups that shares its CIDR with another rule. */
export const clientVpnAllGroups = defineRule({
  name: "client-vpn-all-groups",
  severity: "error",
  summary: "A Client VPN rule for all groups shares its CIDR with another",
  why: "A rule for all groups has the ID ENDPOINT,CIDR. Since version 4.0.0 the provider finds it by the CIDR alone and wants exactly one answer, so a second rule on that CIDR hides it from every import, refresh and create. Version 3 takes whichever rule is listed first.",
  fix: "Revoke the group's rule, which the rule for all groups already covers, or move one of the two to another CIDR. Removing it only for the import does not last: the next refresh loses the rule again.",
  links: [issue(26883)],
  example: `resource "aws_ec2_client_vpn_authorization_rule" "everyone" {
  client_vpn_endpoint_id = "cvpn-endpoint-0a1b2c3d4e5f60718"
  target_network_cidr    = "10.20.0.0/16"
  authorize_all_groups   = true
}

resource "aws_ec2_client_vpn_authorization_rule" "ops" {
  client_vpn_endpoint_id = "cvpn-endpoint-0a1b2c3d4e5f60718"
  target_network_cidr    = "10.20.0.0/16"
  access_group_id        = "ops"
}

import {
  to = aws_ec2_client_vpn_authorization_rule.everyone
  id = "cvpn-endpoint-0a1b2c3d4e5f60718,10.20.0.0/16"
}
`,
  types: [AUTHORIZATION_RULE],
  supersedes: ["core/non-existent-object"],
  import({ resource, provider, parts }, graph) {
    const sibling = isForAllGroups(resource) ? siblingOf(resource, graph, parts) : undefined;
    if (!sibling) return undefined;
    const shares = `This rule for all groups shares its CIDR with ${sibling.address}`;
    const chain = chainTo(sibling);
    const affected = provider.version.meets(LOOKS_UP_BY_CIDR);
    if (affected === "all") return { message: `${shares}, so no ID imports it: ${CAUSE}.`, chain };
    const old = "Version 3 of the provider imports whichever is listed first, and replaces it if that is the other";
    const rest = affected === "some" ? "; later versions find neither" : "";
    return { message: `${shares}. ${old}${rest}.`, severity: "warning", chain };
  },
  resource: (rule, graph) => !graph.memo(importedAddresses).has(rule.address) && standing(rule, graph),
  stateObject: (rule, graph) => !graph.resource(rule.address) && standing(rule, graph),
  logs: [
    { text: /Client VPN Authorization Rule \([^)]{1,200}\)[^:]{0,40}: couldn't find resource/i, explain },
    { text: /InvalidClientVpnDuplicateAuthorizationRule/, explain },
    { text: /non-existent remote object/, explain: (event, context) => isAboutRule(event) && explain(event, context) },
  ],
});
