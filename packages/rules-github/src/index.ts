import { definePack } from "@tfcustoms/core";

/** Import IDs, scope and known bugs of the GitHub provider. */
export const github = definePack({
  name: "github",
  provider: { sources: ["integrations/github", "hashicorp/github", "opentofu/github"], type: () => undefined },
});
