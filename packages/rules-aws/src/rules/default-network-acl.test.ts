import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { defaultNetworkAcl } from "./default-network-acl.js";

function vpcWith(acl: string) {
  const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
  const instances = [{ attributes: { id: "vpc-0a1b2c3d4e5f60718", default_network_acl_id: acl } }];
  return { version: 4, resources: [{ mode: "managed", type: "aws_vpc", name: "main", provider, instances }] };
}

testRule(test, defaultNetworkAcl, {
  pack: aws,
  base: { hcl: defaultNetworkAcl.example },
  flagged: [{ state: vpcWith("acl-0a1b2c3d4e5f60718") }],
  clear: [{ state: vpcWith("acl-1") }, { name: "no VPC in state" }],
});
