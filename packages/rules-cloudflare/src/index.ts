import { definePack } from "@tfcustoms/core";
import { provider } from "./provider.js";
import { credentials } from "./rules/credentials.js";
import { idRefused } from "./rules/id-refused.js";
import { renamedType } from "./rules/renamed-type.js";

/** Import IDs, scope and known bugs of the Cloudflare provider. */
export const cloudflare = definePack({ name: "cloudflare", provider, rules: [renamedType, idRefused, credentials] });
