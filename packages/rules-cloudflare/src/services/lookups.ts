import { valueOf, type Subject } from "@tfcustoms/core";
import { satisfies, type Service, type TypeNotes } from "@tfcustoms/core/kit";
import { dnsRecord, recordIn4 } from "./dns-records.js";
import { argumentsOf, itemLike, LISTED_TYPES, type Find } from "./lists.js";

/** A data source that takes some of the resource's own arguments, and fails unless it finds the object. */
const sameArguments =
  (data: string, ...names: string[]): Find =>
  (subject) => ({ data, arguments: argumentsOf(subject, names), yields: { id: "$.id" } });

/** The item of a data source's list that has the same values as the resource. */
function inList(subject: Subject, data: string, list: string, names: readonly string[]): ReturnType<Find> {
  const pick = itemLike(subject, list, names);
  return pick && { data, arguments: argumentsOf(subject, ["account_id", "zone_id"]), pick, yields: { id: "$.id" } };
}

/** A phase has one entry point, whatever its name. Only a custom ruleset needs that too. */
const ruleset =
  (list: string): Find =>
  (subject) => {
    const isEntryPoint = ["zone", "root"].includes(valueOf(subject.get("kind")) ?? "");
    return inList(subject, "cloudflare_rulesets", list, ["kind", "phase", ...(isEntryPoint ? [] : ["name"])]);
  };

const tunnel = (subject: Subject) => ({ ...argumentsOf(subject, ["account_id", "name"]), is_deleted: false });
const tunnelIn4: Find = (subject) => ({
  data: "cloudflare_tunnel",
  arguments: tunnel(subject),
  yields: { id: "$.id" },
});
const postureRuleIn4: Find = (rule) => inList(rule, "cloudflare_device_posture_rules", "rules", ["name", "type"]);

/** Access and virtual networks are left out: their data sources take the first object of a name, even of several. */
const IN_VERSION_4: Readonly<Record<string, Find>> = {
  cloudflare_zone: (zone) => ({
    data: "cloudflare_zone",
    arguments: { account_id: zone.get("account_id"), name: zone.get("zone") },
    yields: { id: "$.id" },
  }),
  cloudflare_record: recordIn4,
  cloudflare_ruleset: ruleset("rulesets"),
  cloudflare_list: sameArguments("cloudflare_list", "account_id", "name"),
  cloudflare_load_balancer_pool: (pool) => inList(pool, "cloudflare_load_balancer_pools", "pools", ["name"]),
  cloudflare_device_posture_rule: postureRuleIn4,
  cloudflare_zero_trust_device_posture_rule: postureRuleIn4,
  cloudflare_tunnel: tunnelIn4,
  cloudflare_zero_trust_tunnel_cloudflared: tunnelIn4,
};

const THE_ONLY_RESULT = { id: "one($.result).id" };

const IN_VERSION_5: Readonly<Record<string, Find>> = {
  ...Object.fromEntries(LISTED_TYPES.map(({ type, find }) => [type, find])),
  cloudflare_zone: (zone) => ({
    data: "cloudflare_zones",
    arguments: { account: { map: { id: zone.get("account.id") } }, name: zone.get("name") },
    yields: THE_ONLY_RESULT,
  }),
  cloudflare_dns_record: dnsRecord,
  cloudflare_ruleset: ruleset("result"),
  cloudflare_zero_trust_tunnel_cloudflared: (subject) => ({
    data: "cloudflare_zero_trust_tunnel_cloudflareds",
    arguments: tunnel(subject),
    yields: THE_ONLY_RESULT,
  }),
};

/** Of version 4, only the data sources of the last releases were read. */
const notesOn =
  (type: string) =>
  (version: string): TypeNotes => {
    if (satisfies(version, ">= 5.0.0")) return { lookup: IN_VERSION_5[type] };
    return satisfies(version, ">= 4.52.0") ? { lookup: IN_VERSION_4[type] } : {};
  };

/** The data sources that find what Cloudflare assigned. */
export const lookups: Service = Object.fromEntries(
  Object.keys({ ...IN_VERSION_4, ...IN_VERSION_5 }).map((type) => [type, notesOn(type)]),
);
