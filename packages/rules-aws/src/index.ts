import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { clientVpnAllGroups } from "./rules/client-vpn-all-groups.js";
import { clientVpnGroupId } from "./rules/client-vpn-group-id.js";
import { credentials } from "./rules/credentials.js";
import { defaultNetworkAcl } from "./rules/default-network-acl.js";
import { eventRuleDefaultBus } from "./rules/event-rule-default-bus.js";
import { eventRuleIdentity } from "./rules/event-rule-identity.js";
import { idRefused } from "./rules/id-refused.js";
import { importCrash } from "./rules/import-crash.js";
import { inlineRules } from "./rules/inline-rules.js";
import { regionAsId } from "./rules/region-as-id.js";
import { wrongScope } from "./rules/wrong-scope.js";

/** Import IDs, scope and known bugs of the AWS provider. */
export const aws = definePack({
  name: "aws",
  provider,
  rules: [
    clientVpnAllGroups,
    clientVpnGroupId,
    credentials,
    defaultNetworkAcl,
    eventRuleDefaultBus,
    eventRuleIdentity,
    idRefused,
    importCrash,
    inlineRules,
    regionAsId,
    wrongScope,
  ],
});
