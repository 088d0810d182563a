import { definePack } from "@tfcustoms/core";

/** Import IDs, scope and known bugs of the Cloudflare provider. */
export const cloudflare = definePack({
  name: "cloudflare",
  provider: { sources: ["cloudflare/cloudflare"], type: () => undefined },
});
