import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { stateWithOld } from "../../../../test/support/old-state.js";
import { aws } from "../index.js";

const PROVIDER = 'provider "aws" {\nregion = "us-east-1"\n}\n';
const POLICY = "arn:aws:iam::aws:policy/ReadOnlyAccess";

const stateWith = (type, attributes) => stateWithOld(type, { region: "us-east-1", ...attributes });

const importing = (type, body, id) => ({
  hcl: `${PROVIDER}resource "${type}" "it" {\n${body}\n}\n`,
  to: `${type}.it`,
  id,
});

const newRule = importing(
  "aws_vpc_security_group_ingress_rule",
  'security_group_id = "sg-0a1b2c3d"\nip_protocol = "tcp"\nfrom_port = 443\nto_port = 443\ncidr_ipv4 = "10.0.0.0/8"',
  "sgr-0a1b2c3d",
);
const oldRule = (differences) =>
  stateWith("aws_security_group_rule", {
    id: "sgrule-1",
    security_group_id: "sg-0a1b2c3d",
    type: "ingress",
    protocol: "6",
    from_port: 443,
    to_port: 443,
    cidr_blocks: ["192.168.0.0/16", "10.0.0.0/8"],
    ...differences,
  });
const attachment = importing("aws_iam_role_policy_attachment", `role = "ci"\npolicy_arn = "${POLICY}"`, `ci/${POLICY}`);
const attachedTo = (roles) => stateWith("aws_iam_policy_attachment", { id: "all", policy_arn: POLICY, roles });

testRule(test, "core/duplicate-object", {
  pack: aws,
  flagged: [
    { name: "a rule by its content", ...newRule, state: oldRule() },
    {
      name: "a rule by its ID",
      ...newRule,
      state: oldRule({ cidr_blocks: [], security_group_rule_id: "sgr-0a1b2c3d" }),
    },
    { name: "one of a policy's attachments", ...attachment, state: attachedTo(["admin", "ci"]) },
    {
      name: "the default VPC",
      ...importing("aws_vpc", "", "vpc-0a1b2c3d"),
      state: stateWith("aws_default_vpc", { id: "vpc-0a1b2c3d" }),
    },
  ],
  clear: [
    { name: "a rule in the other direction", ...newRule, state: oldRule({ type: "egress" }) },
    { name: "a rule for another port", ...newRule, state: oldRule({ to_port: 444 }) },
    { name: "a policy on other roles", ...attachment, state: attachedTo(["admin"]) },
  ],
});
