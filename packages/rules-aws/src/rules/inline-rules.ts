import { defineRule, type Graph, holds, identityOf, type Problem, type Resource, valueOf } from "@tfcustoms/core";
import { page } from "../links.js";

/** A type of rule that its parent can also hold inline. */
interface Standalone {
  readonly parent: string;
  /** The rule's argument that holds the parent's ID. */
  readonly argument: string;
  /** The parent's block that would list this rule. */
  block(rule: Resource): string | undefined;
}

const inGroup = (block: Standalone["block"]): Standalone => ({
  parent: "aws_security_group",
  argument: "security_group_id",
  block,
});

const STANDALONE: Readonly<Record<string, Standalone>> = {
  aws_security_group_rule: inGroup((rule) => valueOf(rule.get("type"))),
  aws_vpc_security_group_ingress_rule: inGroup(() => "ingress"),
  aws_vpc_security_group_egress_rule: inGroup(() => "egress"),
  aws_route: { parent: "aws_route_table", argument: "route_table_id", block: () => "route" },
  aws_network_acl_rule: {
    parent: "aws_network_acl",
    argument: "network_acl_id",
    block(rule) {
      const egress = rule.get("egress");
      if (egress.kind === "unknown") return undefined;
      return valueOf(egress) === "true" ? "egress" : "ingress";
    },
  },
};

function listsInline(parent: Resource, block: string): boolean {
  if (parent.ignores(block)) return false;
  // They can be written as blocks, or as a list of objects.
  const filled = (list: unknown): boolean => Array.isArray(list) && list.length > 0;
  return holds(parent.blocks(block), filled) || holds(parent.items(block), filled);
}

/** A standalone rule, and the parent whose next update removes it. */
interface Conflict {
  readonly rule: Resource;
  readonly parent: Resource;
  readonly block: string;
}

/** Conflicts by the address of the import that is told of them: the rule's where it is imported, else its parent's. */
function findConflicts(graph: Graph): Map<string, Conflict> {
  const imported = new Set(graph.imports().map(({ address }) => address));
  const conflicts = new Map<string, Conflict>();
  for (const [type, standalone] of Object.entries(STANDALONE)) {
    const rules = graph.resources(type);
    const parents = rules.length === 0 ? [] : graph.resources(standalone.parent);
    const byId = new Map(parents.map((parent) => [identityOf(parent.attribute("id")), parent]));
    byId.delete(undefined);
    for (const rule of rules) {
      const parent = byId.get(identityOf(rule.get(standalone.argument)));
      const block = standalone.block(rule);
      if (!parent || block === undefined || !listsInline(parent, block)) continue;
      conflicts.set(imported.has(rule.address) ? rule.address : parent.address, { rule, parent, block });
    }
  }
  return conflicts;
}

/** Rules or routes that are declared both inside their parent and on their own. */
export const inlineRules = defineRule({
  name: "inline-rules",
  severity: "warning",
  summary: "Inline rules or routes remove those of other resources",
  why: "A security group, network ACL or route table that lists its rules or routes inline owns all of them. Its next update removes those that it does not list, although another resource manages them.",
  fix: "Use one style for each parent: move the inline blocks into resources of their own, or the other way round.",
  links: [page("aws_security_group"), page("aws_route_table")],
  example: `resource "aws_security_group" "bastion" {
  name        = "bastion"
  description = "Bastion hosts"

  ingress {
    protocol    = "tcp"
    from_port   = 443
    to_port     = 443
    cidr_blocks = ["10.1.0.0/16"]
  }
}

resource "aws_vpc_security_group_ingress_rule" "ssh" {
  security_group_id = aws_security_group.bastion.id
  ip_protocol       = "tcp"
  from_port         = 22
  to_port           = 22
  cidr_ipv4         = "10.9.0.0/24"
}

import {
  to = aws_vpc_security_group_ingress_rule.ssh
  id = "sgr-0a1b2c3d4e5f60718"
}
`,
  types: [...Object.keys(STANDALONE), "aws_security_group", "aws_route_table", "aws_network_acl"],
  import({ address }, graph): Problem | undefined {
    const conflict = graph.memo(findConflicts).get(address);
    if (!conflict) return undefined;
    const { rule, parent, block } = conflict;
    return {
      message: `${parent.address} lists its ${block} blocks inline, so its next update removes ${rule.address}.`,
      chain: [{ text: `${parent.address} owns every ${block}`, at: parent.at(block) ?? parent.declaredAt }],
    };
  },
});
