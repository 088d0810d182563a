import { concat, firstSet, valueOf, type Fact, type Subject } from "@tfcustoms/core";
import type { Service, TypeNotes } from "@tfcustoms/core/kit";
import { apiCommand, inAccount, inAccountOrZone, inUrl, inZone, type ApiQuestion } from "./api-command.js";
import { argumentsOf } from "./lists.js";
import { recordQuery } from "./record-query.js";

/** How to pick an object from a list of the API. */
interface Listing extends Pick<ApiQuestion, "parameters" | "isPaged"> {
  /** The arguments that tell it from the others, by default `name`. The items have them under the same names. */
  readonly by?: readonly string[];
  /** The field that holds what Cloudflare assigned, by default `id`. */
  readonly prints?: string;
}

const PAGED: Listing = { isPaged: true };

function listed(parent: (subject: Subject) => Fact, collection: string, listing: Listing = {}): TypeNotes {
  const { by = ["name"], prints = "id", ...request } = listing;
  const filter = `.result[]? | select(${by.map((name) => `.${name} == $${name}`).join(" and ")}) | .${prints}`;
  return {
    query: (subject) =>
      apiCommand(subject, {
        ...request,
        path: concat(parent(subject), `/${collection}`),
        values: argumentsOf(subject, by),
        filter,
      }),
  };
}

/** A phase has one entry point, whatever its name. */
const ruleset: TypeNotes = {
  query(subject, graph) {
    if (!["zone", "root"].includes(valueOf(subject.get("kind")) ?? ""))
      return listed(inAccountOrZone, "rulesets", { by: ["kind", "phase", "name"] }).query?.(subject, graph);
    const path = concat(inAccountOrZone(subject), "/rulesets/phases/", inUrl(subject.get("phase")), "/entrypoint");
    return apiCommand(subject, { path, filter: ".result.id // empty" });
  },
};

const pageRule: TypeNotes = {
  query: (rule) =>
    apiCommand(rule, {
      path: concat(inZone(rule), "/pagerules"),
      values: argumentsOf(rule, ["target"]),
      filter: ".result[]? | select(.targets[0].constraint.value == $target) | .id",
    }),
};

/** Several accounts may have a zone of one name. Version 4 calls the arguments `zone` and `account_id`. */
const zone: TypeNotes = {
  query(subject) {
    const name = firstSet(subject.get("zone"), () => subject.get("name"));
    const account = firstSet(subject.get("account_id"), () => subject.get("account.id"));
    return apiCommand(subject, {
      path: concat("zones"),
      parameters: [concat("name=", inUrl(name))],
      values: { name, account },
      filter: ".result[]? | select(.name == $name and .account.id == $account) | .id",
    });
  },
};

/** In version 4 a policy may belong to one application. Any other is the account's. */
function ownerOfPolicy(policy: Subject): Fact {
  const application = concat(inAccountOrZone(policy), "/access/apps/", inUrl(policy.get("application_id")));
  return firstSet(application, concat(inAccount(policy), "/access"));
}

/** These lists have deleted objects too, unless they are asked to leave them out. */
const LIVE: Listing = { parameters: ["is_deleted=false"] };

/** Each query with the types that it serves, in either version and without `cloudflare_`. */
const QUERIES: readonly (readonly [TypeNotes, ...string[]])[] = [
  [zone, "zone"],
  [recordQuery, "record", "dns_record"],
  [ruleset, "ruleset"],
  [pageRule, "page_rule"],
  [listed(inAccountOrZone, "access/apps", PAGED), "access_application", "zero_trust_access_application"],
  [listed(ownerOfPolicy, "policies", PAGED), "access_policy", "zero_trust_access_policy"],
  [listed(inAccountOrZone, "access/groups", PAGED), "access_group", "zero_trust_access_group"],
  [listed(inAccountOrZone, "access/service_tokens", PAGED), "access_service_token", "zero_trust_access_service_token"],
  [
    listed(inAccountOrZone, "access/identity_providers", { ...PAGED, by: ["name", "type"] }),
    "access_identity_provider",
    "zero_trust_access_identity_provider",
  ],
  [listed(inAccount, "cfd_tunnel", { ...PAGED, ...LIVE }), "tunnel", "zero_trust_tunnel_cloudflared"],
  [
    listed(inAccount, "teamnet/virtual_networks", LIVE),
    "tunnel_virtual_network",
    "zero_trust_tunnel_virtual_network",
    "zero_trust_tunnel_cloudflared_virtual_network",
  ],
  [listed(inAccount, "gateway/lists"), "teams_list", "zero_trust_list"],
  [listed(inAccount, "gateway/rules"), "teams_rule", "zero_trust_gateway_policy"],
  [listed(inAccount, "rules/lists"), "list"],
  [listed(inAccount, "storage/kv/namespaces", { ...PAGED, by: ["title"] }), "workers_kv_namespace"],
  [listed(inZone, "workers/routes", { by: ["pattern"] }), "worker_route", "workers_route"],
  [listed(inAccount, "d1/database", { ...PAGED, prints: "uuid" }), "d1_database"],
  [listed(inZone, "load_balancers"), "load_balancer"],
  [listed(inAccount, "load_balancers/pools"), "load_balancer_pool"],
  [listed(inZone, "healthchecks", PAGED), "healthcheck"],
  [listed(inZone, "custom_hostnames", { ...PAGED, by: ["hostname"] }), "custom_hostname"],
];

/** The commands that ask Cloudflare's API for what it assigned. */
export const queries: Service = Object.fromEntries(
  QUERIES.flatMap(([notes, ...types]) => types.map((type) => [`cloudflare_${type}`, notes])),
);
