import { definePack } from "@tfcustoms/core";

/** Import IDs, scope and known bugs of the Google provider. */
export const google = definePack({
  name: "google",
  provider: { sources: ["hashicorp/google", "hashicorp/google-beta"], type: () => undefined },
});
