import { defineId } from "@tfcustoms/core";
import { nonEmpty } from "../scopes.js";
import type { Service } from "./service.js";

/** Notes on Client VPN. */
export const clientVpn: Service = {
  aws_ec2_client_vpn_authorization_rule: () => ({
    id: defineId(
      [
        "{client_vpn_endpoint_id},{target_network_cidr},{access_group_id}",
        "{client_vpn_endpoint_id},{target_network_cidr}",
      ],
      { parts: { access_group_id: { from: (subject) => nonEmpty(subject.get("access_group_id")) } } },
    ),
  }),
};
