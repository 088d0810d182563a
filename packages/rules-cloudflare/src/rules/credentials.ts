import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** Cloudflare does not take the provider's token. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "Cloudflare refuses the provider's token, or the provider has none",
  concerns: "provider",
  why: "An import reads the object through the API, and needs a token for its account or zone.",
  fix: "Set CLOUDFLARE_API_TOKEN to a token that can read the object.",
  example: `provider "cloudflare" {}`,
  logs: [
    says(
      /must provide (?:exactly )?one of "api_key", "api_token"|Missing X-Auth-Key, X-Auth-Email or Authorization headers/,
      "The Cloudflare provider has no credentials.",
    ),
    says(
      /Authentication error \(10000\)|"code": ?10000, ?"message": ?"Authentication error"/,
      "Cloudflare refused the token for this object. It also answers so where the ID has an account or zone that the token does not cover.",
      "Check the account or zone at the start of the ID, and then the token's permissions.",
    ),
  ],
});
