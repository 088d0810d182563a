import { concat, type Fact, firstSet, holds, known, mapFact, type Subject, valueOf } from "@tfcustoms/core";
import { tidied } from "@tfcustoms/core/kit";
import { plainCidr } from "../ids/cidr.js";
import { protocolName } from "./security-groups.js";

const SOURCE_LISTS = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids"];
const SINGLE_SOURCES = [
  "cidr_ipv4",
  "cidr_ipv6",
  "prefix_list_id",
  "referenced_security_group_id",
  "source_security_group_id",
];

/** Only these protocols have ports, or in the case of ICMP a type and a code. */
const HAS_PORTS = ["tcp", "udp", "icmp", "icmpv6"];

/** A group of another account is written `ACCOUNT/sg-…` or without the account. */
const plainSource = (source: string): string => plainCidr(source.replace(/^\d{12}\//, ""));

function sourcesOf(rule: Subject): Fact[] {
  const listed = SOURCE_LISTS.flatMap((argument) => valueOf(rule.items(argument)) ?? []);
  const single = SINGLE_SOURCES.map((argument) => rule.get(argument));
  const self = holds(rule.get("self"), (value) => value === "true") ? [rule.get("security_group_id")] : [];
  return [...listed, ...single, ...self].map((source) => tidied(source, plainSource));
}

/**
 * The names of the rules that a resource of the old or the new types manages: the rule's ID, and its content. A group
 * cannot hold one rule twice, and the old type stands for one rule for each of its sources.
 */
export function ruleNames(rule: Subject, direction: Fact): Fact[] {
  const protocol = mapFact(firstSet(rule.get("protocol"), rule.get("ip_protocol")), protocolName);
  const hasPorts = holds(protocol, (name) => HAS_PORTS.includes(name));
  const port = (argument: string): Fact => firstSet(rule.get(argument), known("-1"));
  const ports = hasPorts ? concat(port("from_port"), "-", port("to_port")) : "";
  const start = concat(rule.get("security_group_id"), " ", direction, " ", protocol, " ", ports, " ");

  // The `id` of the old type is a hash that the provider makes up.
  const ruleId = rule.attribute(rule.type === "aws_security_group_rule" ? "security_group_rule_id" : "id");
  const contents = sourcesOf(rule).map((source) => concat(start, source));
  return [ruleId, ...contents].filter(({ kind }) => kind !== "absent");
}
