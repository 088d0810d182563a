import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { clientVpnAllGroups } from "./rules/client-vpn-all-groups.js";
import { clientVpnGroupId } from "./rules/client-vpn-group-id.js";

/** Import IDs, scope and known bugs of the AWS provider. */
export const aws = definePack({ name: "aws", provider, rules: [clientVpnAllGroups, clientVpnGroupId] });
