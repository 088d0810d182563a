import { defineRule } from "@tfcustoms/core";
import { sourcePath } from "../links.js";

/** The provider's own words for an ID that it cannot split. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  summary: "The GitHub provider refused the form of the ID",
  reportAs: "core/id-format",
  why: "Most types join the parts of their ID with colons, and a few with slashes. The owner is not among the parts.",
  fix: "Run `tfcustoms id ADDRESS` for the ID that follows from the configuration.",
  links: [sourcePath("util.go")],
  example: `import {
  to = github_branch.release
  id = "shop/release"
}`,
  logs: [
    {
      text: /unexpected ID format \("[^"]{0,400}"\); expected (\d) parts separated by ":"/,
      explain: (_event, { target }, [, count = ""]) => ({
        message: `The provider refused the ID, which must have ${count} parts with colons between them.`,
        suggestedId: target?.builtId,
      }),
    },
    {
      text: /strconv\.ParseInt: parsing "([^"]{1,200})": invalid syntax ?GET \S{1,400}\/teams\/\S{1,600} 404/,
      explain: (_event, { target }, [, team = ""]) => ({
        message: `GitHub has no team with the slug ${JSON.stringify(team)}, or hides it from this token. It finds none by its display name.`,
        fix: "Use the team's number, or its slug, with which the address of its page ends.",
        suggestedId: target?.builtId,
        likely: true,
      }),
    },
  ],
});
