import type { LogSignature } from "../pack/rule.js";
import { says } from "./says.js";

/** A provider configuration that does not exist, or is not passed down. */
export const providerMissingLogs: readonly LogSignature[] = [
  says(
    /^Provider configuration not present\b/,
    "The provider configuration that a resource names does not exist in its module. A module inherits no alias.",
    "Declare the provider block, or pass it in the module call's `providers` and list it in the module's configuration_aliases.",
  ),
  says(/^Provider instance not present\b/, "The resource's `provider` has a key that the provider's for_each lacks."),
  says(
    /^Missing required provider configuration\b/,
    "A module lists a configuration alias that its call does not pass.",
    "Add it to the call's `providers`.",
  ),
  says(
    /^missing provider (?:\S{0,200}\.)?provider|configuration for \S{1,200} is not present|provider (?:alias must be defined by the module|\S{1,200} couldn't be found)/,
    "A module call or a resource names a provider configuration that does not exist.",
    "Declare the provider block with that alias.",
  ),
  says(
    /^Cannot override provider configuration\b/,
    "A module call passes a provider to a module that configures its own.",
    "Remove the provider block from the module.",
  ),
  says(
    /^Module (?:is incompatible with count|does not support (?:count|for_each|depends_on))/,
    "A module with its own provider block cannot have count, for_each or depends_on.",
    "Move the provider block to the root module, and pass it down.",
  ),
  {
    text: /^Missing required argument The argument "(\w{1,80})" is required, but was not set/,
    explain: ({ block }, _context, [, name = ""]) =>
      block === undefined && {
        message: `A provider has no default configuration, so the engine used an empty one, which lacks ${name}.`,
        fix: "Give the resource a `provider` argument that names an alias, or add a default provider block.",
        likely: true,
      },
  },
  {
    text: /^Invalid provider configuration Provider "([\w./-]{1,200})" requires explicit configuration/,
    explain: (_event, _context, [, name = ""]) => ({
      message: `There is no default configuration for ${name}, so the engine used an empty one.`,
      fix: "Give the resource a `provider` argument that names an alias, or add a default provider block.",
    }),
  },
];
