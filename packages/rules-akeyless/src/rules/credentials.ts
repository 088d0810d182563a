import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** The provider has no way to log in. */
export const credentials = defineRule({
  name: "credentials",
  severity: "error",
  summary: "The Akeyless login is missing or refused",
  why: "The provider logs in by the one login block of its configuration, and an import needs that login as a plan does.",
  fix: "Give the provider a login block, such as api_key_login, and set its values where the import runs.",
  links: [sourcePath("provider.go")],
  example: `provider "akeyless" {}`,
  logs: [
    {
      text: /please choose supported login method/,
      explain: () => ({ message: "The Akeyless provider configuration that was used has no login block." }),
    },
  ],
});
