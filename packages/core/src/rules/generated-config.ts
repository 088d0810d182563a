import { defineRule, type LogSignature } from "../pack/rule.js";
import { says } from "./says.js";

/** What goes wrong with `-generate-config-out`. */
const logs: readonly LogSignature[] = [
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

/** The configuration that `-generate-config-out` wrote is refused. Only a log shows it. */
export const generatedConfig = defineRule({
  name: "generated-config",
  severity: "error",
  why: "The engine writes every attribute that the provider returns, including those that exclude each other, and never writes over a file.",
  fix: "Mend the generated file by hand, then plan again without -generate-config-out.",
  logs,
});
