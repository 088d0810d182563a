import { definePack } from "@tfcustoms/core";

/** Import IDs, scope and known bugs of the Kubernetes and Helm providers. */
export const kubernetes = definePack({
  name: "kubernetes",
  provider: {
    sources: ["hashicorp/kubernetes", "hashicorp/helm", "opentofu/kubernetes", "opentofu/helm"],
    type: () => undefined,
  },
});
