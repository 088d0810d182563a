import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

/** GitHub does not take the provider's token. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "GitHub refuses the provider's token, or what it asks for",
  concerns: "provider",
  why: "An import reads the object through the API, and needs a token that may do so.",
  fix: "Set GITHUB_TOKEN, or the provider's app_auth, to credentials that can read the object.",
  example: `provider "github" {}`,
  logs: [
    says(/: 401 (?:Bad credentials|Requires authentication)/, "GitHub refused the provider's token, or was sent none."),
    says(
      /Resource not accessible by (?:integration|personal access token)/,
      "The provider's token lacks the permission to read this object.",
      "Grant the app or the token that permission, and access to the repository.",
    ),
  ],
});
