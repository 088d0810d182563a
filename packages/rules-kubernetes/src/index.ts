import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { credentials } from "./rules/credentials.js";
import { helmValuesUnread } from "./rules/helm-values-unread.js";
import { idRefused } from "./rules/id-refused.js";
import { noCluster } from "./rules/no-cluster.js";

/** Import IDs, scope and known bugs of the Kubernetes and Helm providers. */
export const kubernetes = definePack({
  name: "kubernetes",
  provider,
  rules: [noCluster, helmValuesUnread, idRefused, credentials],
});
