import { absent, firstSet, mapFact, valueOf, type Fact, type LookupValue, type Subject } from "@tfcustoms/core";
import type { Find } from "./lists.js";

/** What a record's name may hold. It is also safe between the quotes of an expression. */
const RECORD_NAME = /^(?:@|[a-z\d_*-]+(?:\.[a-z\d_*-]+)*)$/;

/** The types whose content Cloudflare keeps as it was sent. */
const PLAIN_TYPES = ["A", "AAAA", "CNAME", "MX", "NS"];

/** A record's content. Version 4 also takes it as `value`. */
export const contentOf = (record: Subject): Fact => firstSet(record.get("content"), record.get("value"));

/** The domain of the zone that `zone_id` refers to, where the configuration has it. */
function zoneName(record: Subject): string | undefined {
  const zone = record.referent?.("zone_id");
  if (zone?.type !== "cloudflare_zone") return undefined;
  return valueOf(firstSet(zone.get("name"), zone.get("zone")));
}

/** The API finds a record by its full name alone. The resource may have that, or the part before the zone's, or `@`. */
function fullName(record: Subject): LookupValue | undefined {
  const name = valueOf(record.get("name"))?.toLowerCase();
  if (name === undefined || !RECORD_NAME.test(name)) return undefined;
  const zone = zoneName(record)?.toLowerCase();
  if (zone !== undefined) {
    if (name === "@") return zone;
    return `.${name}`.endsWith(`.${zone}`) ? name : `${name}.${zone}`;
  }
  const fromZone = (expression: string): LookupValue => ({
    data: "cloudflare_zone",
    arguments: { zone_id: record.get("zone_id") },
    expression,
  });
  if (name === "@") return fromZone("$.name");
  const inZone = `format("${name}.%s", $.name)`;
  return fromZone(name.includes(".") ? `endswith(".${name}", format(".%s", $.name)) ? "${name}" : ${inZone}` : inZone);
}

/** A record of version 5. One name may have several records, which their content tells apart. */
export const dnsRecord: Find = (record) => {
  const type = valueOf(record.get("type")) ?? "";
  const name = fullName(record);
  const content = record.get("content");
  if (name === undefined || content.kind === "absent") return undefined;
  const search = { zone_id: record.get("zone_id"), type, name: { map: { exact: name } } };
  if (type === "TXT") {
    // Cloudflare may put quotes around the text, and splits one of more than 255 characters.
    const text = mapFact(content, (value) => value.replace(/^"(.*)"$/, "$1"));
    if (!/^[^"]{1,255}$/.test(valueOf(text) ?? "")) return undefined;
    const pick = { from: "result", where: { 'trim($.content, "\\"")': text } };
    return { data: "cloudflare_dns_records", arguments: search, pick, yields: { id: "$.id" } };
  }
  if (!PLAIN_TYPES.includes(type)) return undefined;
  return {
    data: "cloudflare_dns_records",
    arguments: { ...search, content: type === "CNAME" ? absent : { map: { exact: content } } },
    yields: { id: "one($.result).id" },
  };
};

/** A record of version 4. Its data source fails unless one record fits. */
export const recordIn4: Find = (record) => {
  const type = valueOf(record.get("type")) ?? "";
  const hostname = fullName(record);
  const content = contentOf(record);
  if (hostname === undefined || content.kind === "absent" || !PLAIN_TYPES.includes(type)) return undefined;
  return {
    data: "cloudflare_record",
    arguments: {
      zone_id: record.get("zone_id"),
      hostname,
      type,
      content: type === "CNAME" ? absent : content,
      priority: type === "MX" ? record.get("priority") : absent,
    },
    yields: { id: "$.id" },
  };
};
