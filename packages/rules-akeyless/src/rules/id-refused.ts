import { defineRule } from "@tfcustoms/core";
import { issue } from "../links.js";

/** The provider's own words for an ID that it cannot split. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  summary: "The Akeyless provider refused the form of the ID",
  reportAs: "core/id-format",
  why: "The importer splits a compound ID at its separator, and wants an exact number of parts.",
  fix: "Run `tfcustoms id ADDRESS` for the ID that follows from the configuration.",
  links: [issue(57)],
  example: `import {
  to = akeyless_associate_role_auth_method.okta
  id = "teams/readers/okta/prod"
}`,
  logs: [
    {
      text: /invalid id format: (.{0,1000}?)\. expected format '(\w{1,80})'|resource-id should be one of the following: <role_name>/,
      explain: (_event, { target }, [, , form = "ROLE_NAME:AUTH_METHOD_NAME"]) => ({
        message: `The provider refused the ID, which must have the form ${form}.`,
        suggestedId: target?.builtId,
      }),
    },
  ],
});
