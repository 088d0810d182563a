import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { clientVpnAllGroups } from "./client-vpn-all-groups.js";
import { AUTHORIZATION_RULE as TYPE } from "./client-vpn-siblings.js";

const rule = (name: string, access: string, cidr = "10.0.0.0/16", endpoint = '"cvpn-endpoint-1"') =>
  `resource "${TYPE}" "${name}" {\nclient_vpn_endpoint_id = ${endpoint}\ntarget_network_cidr = "${cidr}"\n${access}\n}\n`;
const ALL = "authorize_all_groups = true";
const OPS = 'access_group_id = "ops"';
const ENDPOINTS = 'resource "aws_ec2_client_vpn_endpoint" "a" {}\nresource "aws_ec2_client_vpn_endpoint" "b" {}\n';
const on = (name: string) => ["10.0.0.0/16", `aws_ec2_client_vpn_endpoint.${name}.id`] as const;
const notImportable = { to: undefined, id: undefined };

const attributes = {
  id: "cvpn-endpoint-1,10.0.0.0/16,ops",
  client_vpn_endpoint_id: "cvpn-endpoint-1",
  target_network_cidr: "10.0.0.0/16",
  access_group_id: "ops",
};
const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
const state = {
  version: 4,
  resources: [{ mode: "managed", type: TYPE, name: "ops", provider, instances: [{ attributes }] }],
};

const TIMED_OUT =
  "Error: waiting for EC2 Client VPN Authorization Rule (cvpn-endpoint-1,10.0.0.0/16) create: couldn't find resource (21 retries)\n";

testRule(test, clientVpnAllGroups, {
  pack: aws,
  base: {
    provider: "6.46.0",
    hcl: rule("all", ALL) + rule("ops", OPS),
    to: `${TYPE}.all`,
    id: "cvpn-endpoint-1,10.0.0.0/16",
  },
  flagged: [
    { name: "a shared CIDR", expect: { severity: "error" } },
    { name: "version 3", provider: "3.74.1", expect: { severity: "warning" } },
    { name: "a sibling in state", hcl: rule("all", ALL), state, expect: { severity: "error" } },
    { name: "no import", ...notImportable, expect: { severity: "warning" } },
    {
      name: "a new endpoint",
      ...notImportable,
      hcl: ENDPOINTS + rule("all", ALL, ...on("a")) + rule("ops", OPS, ...on("a")),
    },
    {
      name: "only a note beside the group's import",
      to: `${TYPE}.ops`,
      id: attributes.id,
      expect: { severity: "info" },
    },
    { name: "a create that timed out", log: TIMED_OUT, expect: { message: /shares its CIDR/ } },
    {
      name: "a log alone",
      ...notImportable,
      hcl: undefined,
      log: TIMED_OUT,
      expect: { message: /perhaps made outside Terraform/ },
    },
  ],
  clear: [
    {
      name: "a group's rule that timed out",
      ...notImportable,
      hcl: undefined,
      log: TIMED_OUT.replace("/16", "/16,ops"),
    },
    { name: "another CIDR", hcl: rule("all", ALL) + rule("ops", OPS, "10.1.0.0/16") },
    {
      name: "two new endpoints",
      ...notImportable,
      hcl: ENDPOINTS + rule("all", ALL, ...on("a")) + rule("ops", OPS, ...on("b")),
    },
    { name: "version 3 with no import", ...notImportable, provider: "3.74.1" },
  ],
});
