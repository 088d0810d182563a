import { defineId } from "@tfcustoms/core";
import { nonEmpty, type Service } from "@tfcustoms/core/kit";
import type { AwsNotes } from "./type-notes.js";

/** Notes on Client VPN. */
export const clientVpn: Service<AwsNotes> = {
  aws_ec2_client_vpn_authorization_rule: () => ({
    grammar: defineId(
      [
        "{client_vpn_endpoint_id},{target_network_cidr},{access_group_id}",
        "{client_vpn_endpoint_id},{target_network_cidr}",
      ],
      { parts: { access_group_id: { from: (subject) => nonEmpty(subject.get("access_group_id")) } } },
    ),
  }),
};
