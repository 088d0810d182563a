import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { inlineRules } from "./inline-rules.js";

const example = inlineRules.example ?? "";
const routes = (inline: string) => `
resource "aws_route_table" "main" {
  ${inline}
}
resource "aws_route" "nat" {
  route_table_id = aws_route_table.main.id
}`;
const table = { to: "aws_route_table.main", id: "rtb-1" };

testRule(test, inlineRules, {
  pack: aws,
  flagged: [
    { name: "the rule is imported", hcl: example, expect: { address: "aws_vpc_security_group_ingress_rule.ssh" } },
    { name: "the table is imported", hcl: routes('route { cidr_block = "10.0.0.0/8" }'), ...table },
    { name: "routes as an argument", hcl: routes('route = [{ cidr_block = "10.0.0.0/8" }]'), ...table },
  ],
  clear: [
    { name: "the other direction", hcl: example.replace("ingress {", "egress {") },
    { name: "ignored", hcl: example.replace("ingress {", "lifecycle { ignore_changes = [ingress] }\ningress {") },
    { name: "one style", hcl: routes(""), ...table },
    { name: "no import", hcl: routes('route { cidr_block = "10.0.0.0/8" }') },
  ],
});
