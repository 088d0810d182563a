import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

/** What goes wrong with `-generate-config-out`. */
export const generatedConfigLogs: readonly LogSignature[] = [
  says(
    /^Target generated file already exists/,
    "The file of -generate-config-out exists already.",
    "Name a new file, or drop the flag if the configuration is generated already.",
  ),
  {
    text: /^(Conflicting configuration arguments|Invalid combination of arguments|Missing required argument|Invalid Attribute (?:Combination|Value)|Value for unconfigurable attribute|(?:Not enough|Too many) list items|expected \S{1,200} to )/,
    fallback: true,
    explain: ({ block }, { mentions }) =>
      block !== "import" &&
      (mentions("Config generation is experimental") || mentions("-generate-config-out")) && {
        message:
          "The object was read, and the provider refuses an argument of the configuration that was generated for it.",
        likely: true,
      },
  },
];
