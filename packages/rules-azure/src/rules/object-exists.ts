import { defineRule, type LogContext } from "@tfcustoms/core";

/** An ID from an error, if it is one that the type imports. A few types quote their parent's, or half of their own. */
function importable(id: string | undefined, { declaration }: LogContext): string | undefined {
  const grammar = declaration?.id;
  if (!grammar || id === undefined) return undefined;
  const problem = grammar.validate?.(id);
  return problem ? problem.correctedId : id;
}

/** Azure writes the GUID of the assignment that exists without its hyphens. */
const withHyphens = (digits: string): string => digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");

/** The provider's words for an object that exists. They hold its ID, with what the configuration cannot tell. */
export const objectExists = defineRule({
  name: "object-exists",
  severity: "error",
  reportAs: "core/already-exists",
  summary: "An apply finds that an Azure object exists already",
  why: "The object exists and is not in this state. The provider looks for it before it creates it, and stops.",
  fix: "If the object is yours and no other state holds it, import it: `tfcustoms generate ADDRESS` writes the block. Otherwise choose another name.",
  logs: [
    {
      text: /resource with the ID "([^"]{1,2000})" already exists/,
      explain: (_event, context, [, id]) => ({
        message: "The apply tried to create an object that exists already.",
        suggestedId: importable(id, context),
      }),
    },
    {
      text: /RoleAssignmentExists/,
      explain({ text, address }, context) {
        const digits = /existing role assignment is ([0-9a-f]{32})\b/.exec(text)?.[1];
        const scope = address === undefined ? undefined : context.graph?.resource(address)?.get("scope");
        const id =
          digits && scope?.kind === "known"
            ? `${scope.value}/providers/Microsoft.Authorization/roleAssignments/${withHyphens(digits)}`
            : undefined;
        return { message: "The principal has this role at this scope already.", suggestedId: importable(id, context) };
      },
    },
  ],
});
