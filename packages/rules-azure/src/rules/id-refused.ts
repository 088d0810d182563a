import { defineRule } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";

const WANTED_WORD = /should be the (?:literal value|name of the Resource Provider \[for example) ["']([\w.]{1,80})/;

/** The provider's words for an ID that it cannot parse. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  reportAs: "core/id-format",
  summary: "The azurerm provider refuses the form of an ID",
  why: "The provider compares each fixed word of an ID with its own spelling, which is not always the portal's or the Azure CLI's.",
  fix: "Write the ID in the type's form; `tfcustoms id ADDRESS` builds it.",
  logs: [
    {
      frame: "authorization/parse.RoleDefinitionId",
      explain: () => ({
        message: "The provider crashed on a role definition's ID that lacks the definition's whole ID before the bar.",
        fix: "Write it as SCOPE/providers/Microsoft.Authorization/roleDefinitions/GUID|SCOPE.",
      }),
    },
    says(
      /expected a (?:key vault )?versioned ID/,
      "The URL ends before the version, and the provider imports only a URL that has one.",
    ),
    says(/expected 2 resourceids but got \d/, "The type is imported by two IDs with a bar between them."),
    says(/number of path segments is not divisible by 2/, "The ID has a key without a value, or a segment too many."),
    {
      text: /the segment at position \d{1,2} didn't match/,
      explain: ({ text }, { declaration }) => {
        const given = /However this value was provided: > (.{1,2000}?) The parsed Resource ID/.exec(text)?.[1];
        const problem = given === undefined ? undefined : declaration?.id?.validate?.(given);
        if (problem?.severity === "error") return { message: problem.message, suggestedId: problem.correctedId };
        const word = WANTED_WORD.exec(text)?.[1];
        return {
          message: `The ID does not have ${word === undefined ? "the segment" : `"${word}", in just that case,`} where the provider wants it.`,
        };
      },
    },
  ],
});
