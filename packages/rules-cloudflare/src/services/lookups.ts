import { absent, holds, valueOf, type Lookup, type Subject } from "@tfcustoms/core";
import { satisfies, type Service, type TypeNotes } from "@tfcustoms/core/kit";

type Find = (subject: Subject) => Lookup | undefined;

/** Offers each lookup only in the releases whose data sources were read for it. */
const byVersion =
  (in4: Find | undefined, in5: Find | undefined) =>
  (version: string): TypeNotes => {
    if (satisfies(version, ">= 5.0.0")) return { lookup: in5 };
    return satisfies(version, ">= 4.52.0") ? { lookup: in4 } : {};
  };

/** A data source that takes some of the resource's own arguments, and fails unless it finds the object. */
const sameArguments =
  (data: string, ...names: string[]): Find =>
  (subject) => ({
    data,
    arguments: Object.fromEntries(names.map((name) => [name, subject.get(name)])),
    yields: { id: "$.id" },
  });

const THE_ONLY_RESULT = { id: "one($.result).id" };

/** The API finds a record by its full name alone. One name may have several records, which their content tells apart. */
function dnsRecord(record: Subject): Lookup | undefined {
  const type = record.get("type");
  const isPlain = holds(type, (text) => ["A", "AAAA", "CNAME", "MX", "NS"].includes(text));
  if (!isPlain || !holds(record.get("name"), (name) => name.includes("."))) return undefined;
  const exactly = (argument: string) => ({ map: { exact: record.get(argument) } });
  const content = valueOf(type) === "CNAME" ? absent : exactly("content");
  return {
    data: "cloudflare_dns_records",
    arguments: { zone_id: record.get("zone_id"), type, name: exactly("name"), content },
    yields: THE_ONLY_RESULT,
  };
}

const tunnel = (subject: Subject) => ({
  account_id: subject.get("account_id"),
  name: subject.get("name"),
  is_deleted: false,
});
const tunnelIn4: Find = (subject) => ({
  data: "cloudflare_tunnel",
  arguments: tunnel(subject),
  yields: { id: "$.id" },
});

/** The data sources that find what Cloudflare assigned. */
export const lookups: Service = {
  cloudflare_zone: byVersion(
    (zone) => ({
      data: "cloudflare_zone",
      arguments: { account_id: zone.get("account_id"), name: zone.get("zone") },
      yields: { id: "$.id" },
    }),
    (zone) => ({
      data: "cloudflare_zones",
      arguments: { account: { map: { id: zone.get("account.id") } }, name: zone.get("name") },
      yields: THE_ONLY_RESULT,
    }),
  ),
  cloudflare_dns_record: byVersion(undefined, dnsRecord),
  cloudflare_list: byVersion(sameArguments("cloudflare_list", "account_id", "name"), undefined),
  cloudflare_tunnel: byVersion(tunnelIn4, undefined),
  cloudflare_zero_trust_tunnel_cloudflared: byVersion(tunnelIn4, (subject) => ({
    data: "cloudflare_zero_trust_tunnel_cloudflareds",
    arguments: tunnel(subject),
    yields: THE_ONLY_RESULT,
  })),
};
