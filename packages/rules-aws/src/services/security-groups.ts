import {
  absent,
  concat,
  defineId,
  derive,
  type Fact,
  type IdGrammar,
  type IdParts,
  known,
  type Lookup,
  mapFact,
  type Subject,
} from "@tfcustoms/core";
import { nonEmpty, type Service } from "@tfcustoms/core/kit";
import { joinedItems } from "../ids/part-values.js";
import { unsetDescription } from "../unread-arguments.js";
import { byNameTag, filters, ID_AND_ARN, literal } from "./finders.js";
import type { AwsNotes } from "./type-notes.js";

const PROTOCOLS: Readonly<Record<string, string>> = {
  "-1": "all",
  "1": "icmp",
  "6": "tcp",
  "17": "udp",
  "58": "icmpv6",
};
/** A protocol by its name, where it has one. */
export const protocolName = (protocol: string): string => PROTOCOLS[protocol] ?? protocol.toLowerCase();

/** The argument that the importer puts a source in. */
function kindOfSource(source: string): string | undefined {
  if (source === "self") return "self";
  return ["sg-", ":", "pl-", "."].find((mark) => source.includes(mark));
}

/** Sources of one kind go into a list, whose order matters. The order of the kinds does not. */
function byKind(sources: string): string {
  const kind = (source: string): string => kindOfSource(source) ?? "";
  return sources
    .toLowerCase()
    .split("_")
    .sort((a, b) => kind(a).localeCompare(kind(b)))
    .join();
}

function sourcesOf(rule: Subject): Fact {
  const self = derive(rule.get("self"), (value) => (value === "true" ? known("self") : absent));
  const lists = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids"].map((list) => joinedItems(rule, list, "_"));
  const set = [self, nonEmpty(rule.get("source_security_group_id")), ...lists].filter(({ kind }) => kind !== "absent");
  return set.length === 0 ? absent : concat(...set.flatMap((source) => ["_", source]).slice(1));
}

function hasValidPorts({ protocol = "", from_port: from, to_port: to }: IdParts): boolean {
  const ports = [Number(from), Number(to)];
  return protocolName(protocol).startsWith("icmp")
    ? ports.every((port) => port >= -1 && port <= 255)
    : Number(from) <= Number(to);
}

function ruleId(): IdGrammar {
  const grammar = defineId(["{security_group_id}_{type}_{protocol}_{from_port}_{to_port}_{sources}"], {
    parts: {
      security_group_id: { pattern: /sg-[^_]*/ },
      type: { pattern: /ingress|egress/ },
      protocol: {
        pattern: /tcp|udp|icmp|icmpv6|all|-?\d+/,
        from: (rule) => mapFact(rule.get("protocol"), protocolName),
        same: (a, b) => protocolName(a) === protocolName(b),
      },
      from_port: { pattern: /-?\d+/ },
      to_port: { pattern: /-?\d+/ },
      sources: { pattern: /.+/, from: sourcesOf, same: (a, b) => byKind(a) === byKind(b) },
    },
  });
  return {
    ...grammar,
    parse(id) {
      const parts = grammar.parse(id);
      if (!parts || !hasValidPorts(parts) || !parts.sources?.split("_").every(kindOfSource)) return undefined;
      // A rule for all protocols has no ports, and the provider ignores those of the ID.
      return protocolName(parts.protocol ?? "") === "all"
        ? { ...parts, from_port: undefined, to_port: undefined }
        : parts;
    },
  };
}

/** The provider ends a name that it makes from a prefix with this many characters. */
const GENERATED = "?".repeat(26);

function findGroup(group: Subject): Lookup | undefined {
  const name = nonEmpty(group.get("name"));
  const prefix = nonEmpty(group.get("name_prefix"));
  const pattern = name.kind === "absent" ? concat(literal(prefix), GENERATED) : literal(name);
  const inVpc = { "vpc-id": group.get("vpc_id") };
  if (pattern.kind === "absent") return byNameTag("aws_security_group", () => inVpc)(group);
  return { data: "aws_security_group", blocks: filters({ ...inVpc, "group-name": pattern }), yields: ID_AND_ARN };
}

const findRule = byNameTag("aws_vpc_security_group_rule", (rule) => ({ "group-id": rule.get("security_group_id") }));

/** Notes on security groups and their rules. */
export const securityGroups: Service<AwsNotes> = {
  aws_security_group: () => ({ lookup: findGroup, unread: [unsetDescription()] }),
  aws_default_security_group: () => ({
    lookup(group) {
      const vpc = group.get("vpc_id");
      if (vpc.kind === "absent") return undefined;
      return { data: "aws_security_group", arguments: { vpc_id: vpc, name: "default" }, yields: ID_AND_ARN };
    },
  }),
  aws_security_group_rule: () => ({ grammar: ruleId() }),
  aws_vpc_security_group_ingress_rule: () => ({ lookup: findRule }),
  aws_vpc_security_group_egress_rule: () => ({ lookup: findRule }),
};
