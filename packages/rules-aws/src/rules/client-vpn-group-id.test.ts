import { testRule } from "@tfcustoms/core/testing";
import { test } from "vitest";
import { aws } from "../index.js";
import { clientVpnGroupId } from "./client-vpn-group-id.js";
import { AUTHORIZATION_RULE as TYPE } from "./client-vpn-siblings.js";

const rule = (name: string, access = `access_group_id = "${name}"`) =>
  `resource "${TYPE}" "${name}" {\nclient_vpn_endpoint_id = "cvpn-endpoint-1"\ntarget_network_cidr = "10.0.0.0/16"\n${access}\n}\n`;
const SHORT = "cvpn-endpoint-1,10.0.0.0/16";
const FULL = `${SHORT},ops`;

function stored(id: string) {
  const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
  const instances = [{ attributes: { id, access_group_id: "ops" } }];
  return {
    to: undefined,
    state: { version: 4, resources: [{ mode: "managed", type: TYPE, name: "ops", provider, instances }] },
  };
}

testRule(test, clientVpnGroupId, {
  pack: aws,
  base: { provider: "4.31.0", hcl: rule("ops"), to: `${TYPE}.ops`, id: SHORT },
  flagged: [
    { name: "alone on its CIDR", expect: { severity: "warning", suggestedId: FULL } },
    { name: "beside another group", hcl: rule("ops") + rule("dev"), expect: { severity: "error", suggestedId: FULL } },
    { name: "in state", ...stored(SHORT), expect: { severity: "warning", suggestedId: FULL } },
    {
      name: "a destroy that failed",
      log: `Error: deleting EC2 Client VPN Authorization Rule (${SHORT}): MissingParameter: You must specify either access-group-id or revoke-all-groups\n`,
    },
  ],
  clear: [
    { name: "three parts", id: FULL },
    { name: "three parts in state", ...stored(FULL) },
    { name: "version 3", provider: "3.74.1" },
    { name: "all groups", hcl: rule("ops", "authorize_all_groups = true") },
  ],
});
