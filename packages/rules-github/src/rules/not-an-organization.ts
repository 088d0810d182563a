import { defineRule } from "@tfcustoms/core";
import { issue } from "../links.js";

/** The provider manages a user's account where a type needs an organization. */
export const notAnOrganization = defineRule({
  name: "not-an-organization",
  severity: "error",
  summary: "The provider's owner is a user, and the type needs an organization",
  concerns: "provider",
  why: "A provider configuration without an owner manages the account of its token. A module that lacks required_providers gets such a configuration.",
  fix: "Set owner to the organization, and name integrations/github in the required_providers of every module.",
  links: [issue(876)],
  example: `provider "github" {}`,
  logs: [
    {
      text: /resource can only be used in the context of an organization, "([\w-]{0,80})" is a user/i,
      explain: (_event, _context, [, login]) => ({
        message: login
          ? `The provider takes its owner ${login} for a user, and this type exists only in an organization.`
          : "The provider has no owner, and this type exists only in an organization.",
      }),
    },
  ],
});
