import { defineRule, type LogSignature } from "@tfcustoms/core";
import { says } from "@tfcustoms/core/kit";
import { EMPTY_LABEL, ESCAPED_KEY, ONE_LABEL } from "../services/app-configuration.js";
import { SLASH_REFUSED, WRITE_TILDE } from "../services/service-bus.js";

const WANTED_WORD = /should be the (?:literal value|name of the Resource Provider \[for example) ["']([\w.]{1,80})/;

const ENTRY_TYPES = ["azurerm_app_configuration_key", "azurerm_app_configuration_feature"];

/** Words that only the entries of App Configuration use, so they are known even in a log that names no import. */
const entrySays = (text: RegExp, message: string, fix: string): LogSignature => ({
  ...says(text, message, fix),
  saidBy: (words) => (text.test(words) ? ENTRY_TYPES : []),
});

/** The provider's words for an ID that it cannot parse. */
export const idRefused = defineRule({
  name: "id-refused",
  severity: "error",
  reportAs: "core/id-format",
  summary: "The azurerm provider refuses the form of an ID",
  why: "The provider compares each fixed word and separator of an ID with its own spelling, which is not always the portal's or the Azure CLI's.",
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
    entrySays(
      /exactly one 'label' must be defined in Azure App Configuration/,
      ONE_LABEL,
      "Write it as https://STORE.azconfig.io/kv/KEY?label=LABEL, with nothing after label= where the entry has no label.",
    ),
    entrySays(/only 'label=' is accepted for empty label/, EMPTY_LABEL, "End the ID with ?label= alone."),
    entrySays(
      /AppConfiguration Nested Item should contain 2 segments/,
      `The ID's path is not /kv/KEY. ${ESCAPED_KEY}`,
      "Write it as https://STORE.azconfig.io/kv/KEY?label=LABEL. A feature's key is .appconfig.featureflag%2FNAME.",
    ),
    says(/expected 2 resourceids but got \d/, "The type is imported by two IDs with a bar between them."),
    says(/number of path segments is not divisible by 2/, "The ID has a key without a value, or a segment too many."),
    says(
      /\/Microsoft\.ServiceBus\/namespaces\/[^/"]+\/(?:queues|topics)\/[^/"]+\/(?!subscriptions\/|authorizationRules\/)[^"]{1,260}": unexpected segment/i,
      SLASH_REFUSED,
      WRITE_TILDE,
    ),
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
