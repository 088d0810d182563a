import type { Fact, Lookup, Subject } from "@tfcustoms/core";
import { partNames } from "@tfcustoms/core/kit";
import { history } from "../table/history.js";

/** How version 5 finds an object among those that a data source lists. */
interface Listing {
  /** The arguments that tell it from the others. The items have them under the same names. */
  readonly by: readonly string[];
  /** The data source, where its name is not the type's with an `s`. */
  readonly data?: string;
  /** The list has deleted objects too, unless it is asked to leave them out. */
  readonly listsDeleted?: boolean;
}

const NAME: Listing = { by: ["name"] };
const DESCRIPTION: Listing = { by: ["description"] };

/** By type, without `cloudflare_`. */
const LISTINGS: Readonly<Record<string, Listing>> = {
  account_member: { by: ["email"] },
  account_token: NAME,
  api_token: NAME,
  api_shield_operation: { by: ["method", "host", "endpoint"] },
  byo_ip_prefix: { by: ["cidr"], data: "byo_ip_prefixes" },
  custom_hostname: { by: ["hostname"] },
  d1_database: NAME,
  dns_firewall: NAME,
  dns_zone_transfers_acl: NAME,
  dns_zone_transfers_peer: NAME,
  email_routing_address: { by: ["email"], data: "email_routing_addresses" },
  email_routing_rule: NAME,
  healthcheck: NAME,
  hyperdrive_config: NAME,
  list: NAME,
  list_item: { by: ["ip"] },
  load_balancer: NAME,
  load_balancer_monitor: DESCRIPTION,
  load_balancer_pool: NAME,
  logpush_job: { by: ["name", "dataset"] },
  magic_transit_site: NAME,
  mtls_certificate: NAME,
  notification_policy: { ...NAME, data: "notification_policies" },
  queue: { by: ["queue_name"] },
  secrets_store: NAME,
  secrets_store_secret: NAME,
  turnstile_widget: NAME,
  user_agent_blocking_rule: DESCRIPTION,
  waiting_room: NAME,
  waiting_room_event: NAME,
  web3_hostname: NAME,
  worker: NAME,
  workers_custom_domain: { by: ["hostname"] },
  workers_kv_namespace: { by: ["title"] },
  workers_route: { by: ["pattern"] },
  zero_trust_access_application: NAME,
  zero_trust_access_custom_page: NAME,
  zero_trust_access_group: NAME,
  zero_trust_access_identity_provider: { by: ["name", "type"] },
  zero_trust_access_infrastructure_target: { by: ["hostname"] },
  zero_trust_access_mtls_certificate: NAME,
  zero_trust_access_policy: { ...NAME, data: "zero_trust_access_policies" },
  zero_trust_access_service_token: NAME,
  zero_trust_device_custom_profile: NAME,
  zero_trust_device_managed_networks: { ...NAME, data: "zero_trust_device_managed_networks_list" },
  zero_trust_device_posture_integration: NAME,
  zero_trust_device_posture_rule: { by: ["name", "type"] },
  zero_trust_dex_test: NAME,
  zero_trust_dns_location: NAME,
  zero_trust_gateway_policy: { ...NAME, data: "zero_trust_gateway_policies" },
  zero_trust_list: NAME,
  zero_trust_tunnel_cloudflared_route: { by: ["network", "tunnel_id"], listsDeleted: true },
  zero_trust_tunnel_cloudflared_virtual_network: { ...NAME, listsDeleted: true },
  zero_trust_tunnel_warp_connector: { ...NAME, listsDeleted: true },
  zone_lockdown: DESCRIPTION,
};

/** Finds a resource's object. */
export type Find = (subject: Subject) => Lookup | undefined;

/** Some of a resource's arguments, by their names. */
export const argumentsOf = (subject: Subject, names: readonly string[]): Record<string, Fact> =>
  Object.fromEntries(names.map((name) => [name, subject.get(name)]));

/** The item of a list that has the same values as the resource. Undefined where the resource leaves one of them unset. */
export function itemLike(subject: Subject, from: string, names: readonly string[]): Lookup["pick"] {
  const values = Object.entries(argumentsOf(subject, names));
  if (values.some(([, value]) => value.kind === "absent")) return undefined;
  return { from, where: Object.fromEntries(values.map(([name, value]) => [`$.${name}`, value])) };
}

/** The ID says under which account, zone or parent the list lies, and which attribute Cloudflare assigns. */
function findIn(type: string, listing: Listing, data: string): Find {
  return (subject) => {
    const { forms = [], assigned: [assigned = "id"] = [] } = history.at(type) ?? {};
    const parents = forms.flatMap(partNames).filter((name) => name !== assigned);
    const pick = itemLike(subject, "result", listing.by);
    const args = { ...argumentsOf(subject, parents), ...(listing.listsDeleted && { is_deleted: false }) };
    return pick && { data, arguments: args, pick, yields: { id: `$.${assigned}`, [assigned]: `$.${assigned}` } };
  };
}

/** Each type that version 5 finds in a list, with that data source and the lookup. */
export const LISTED_TYPES = Object.entries(LISTINGS).map(([name, listing]) => {
  const type = `cloudflare_${name}`;
  const data = `cloudflare_${listing.data ?? `${name}s`}`;
  return { type, data, find: findIn(type, listing, data) };
});
