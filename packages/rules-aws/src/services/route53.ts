import { defineId, firstSet, type IdGrammar, type IdParts, known, type Lookup, type Subject } from "@tfcustoms/core";
import { compareVersions, nonEmpty, type Service, tidied } from "@tfcustoms/core/kit";
import { byArguments } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const RECORD_TYPE = /^(?:A|AAAA|CAA|CNAME|DS|HTTPS|MX|NAPTR|NS|PTR|SOA|SPF|SRV|SSHFP|SVCB|TLSA|TXT)$/;

const plainName = (name: string): string => name.toLowerCase().replace(/\.$/, "");
const plainZone = (zone: string): string => zone.replace(/^\/hostedzone\//, "");
const sameName = (a: string, b: string): boolean =>
  plainName(a).replace("\\052", "*") === plainName(b).replace("\\052", "*");

/** The name and the set identifier may hold underscores, so the provider cuts at the first word that is a type. */
function parseRecord(id: string): IdParts | undefined {
  const [zone, ...words] = id.split("_");
  const at = words.findIndex((word) => RECORD_TYPE.test(word));
  if (!zone || at < 1) return undefined;
  const parts = { zone_id: zone, name: words.slice(0, at).join("_"), type: words[at] };
  const set = words.slice(at + 1).join("_");
  return set === "" ? parts : { ...parts, set_identifier: set };
}

function recordId(version: string): IdGrammar {
  const grammar = defineId(["{zone_id}_{name}_{type}_{set_identifier}", "{zone_id}_{name}_{type}"], {
    parts: {
      zone_id: { from: (record) => tidied(record.get("zone_id"), plainZone), same: (a, b) => plainZone(a) === b },
      // The record at the top of a zone may have an empty name.
      name: { from: (record) => firstSet(tidied(record.get("name"), plainName), known("")), same: sameName },
      type: { pattern: /A|AAAA|CNAME|MX|NS|TXT/ },
      set_identifier: { from: (record) => nonEmpty(record.get("set_identifier")), requiredIfSet: true },
    },
  });
  // Version 4 cuts in other places, and checks no type.
  const lenient = compareVersions(version, "5.0.0") < 0;
  return { ...grammar, parse: (id) => parseRecord(id) ?? (lenient && id.split("_").length > 2 ? {} : undefined) };
}

function findZone(zone: Subject): Lookup | undefined {
  const vpcs = zone.blocks("vpc");
  if (vpcs.kind !== "known" && vpcs.kind !== "absent") return undefined;
  const vpc = zone.get("vpc.vpc_id");
  return {
    data: "aws_route53_zone",
    arguments: { name: zone.get("name"), private_zone: vpc.kind !== "absent", vpc_id: vpc },
    yields: { id: "$.zone_id", zone_id: "$.zone_id", arn: "$.arn" },
  };
}

/** Notes on Route 53. */
export const route53: Service<AwsNotes> = {
  aws_route53_record: (version) => ({
    grammar: recordId(version),
    validate(id) {
      const words = id.split("_");
      const at = words.findLastIndex((word, index) => index > 1 && RECORD_TYPE.test(word.toUpperCase()));
      if (at < 0 || parseRecord(id)) return undefined;
      // Whatever put the type in small letters may have done so to the zone's ID, which has none either.
      const inCapitals = (word: string, index: number): string =>
        index === at || (index === 0 && /^\w+$/.test(word)) ? word.toUpperCase() : word;
      const correctedId = words.map(inCapitals).join("_");
      return {
        severity: "error",
        message: "The provider finds no record type in the ID: it has to be in capitals.",
        correctedId,
      };
    },
  }),
  aws_route53_zone: () => ({
    templates: { zone_id: "{id}" },
    lookup: findZone,
    validate: (id) =>
      id.includes(".")
        ? { severity: "error", message: "A hosted zone is imported by the ID that AWS gave it, and not by its domain." }
        : undefined,
  }),
  aws_route53_resolver_rule: () => ({
    lookup: byArguments("aws_route53_resolver_rule", { name: "name", domain_name: "domain_name" }),
  }),
};
