import type { LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { says } from "./says.js";

function refusedArgument({ argument, isInGeneratedConfig, text }: LogEvent): Problem {
  const other = /conflicts with ([a-z][\w.]{0,200})/.exec(text)?.[1];
  const refused = argument === undefined ? "an argument" : `\`${argument}\``;
  return {
    message: `The object was read, and the provider refuses ${refused}${other ? ` beside \`${other}\`` : ""} in the configuration that was generated for it.`,
    fix: `Run \`tfcustoms tidy FILE --log LOG\` on the generated file, or correct ${argument === undefined ? "it" : refused} there by hand. Then plan again without -generate-config-out.`,
    likely: !isInGeneratedConfig,
  };
}

/** What goes wrong with `-generate-config-out`. */
const logs: readonly LogSignature[] = [
  says(
    /^Target generated file already exists/,
    "The file of -generate-config-out exists already.",
    "Name a new file, or drop the flag if the configuration is generated already.",
  ),
  {
    text: /^(?:Conflicting configuration arguments|Invalid combination of arguments|Missing required argument|Invalid Attribute (?:Combination|Value)|Value for unconfigurable attribute|Invalid or unknown key|(?:Not enough|Too many) list items|expected \S{1,200} to )/,
    fallback: true,
    explain: (event, { mentions }) =>
      event.block !== "import" &&
      (mentions("Config generation is experimental") || mentions("-generate-config-out")) &&
      refusedArgument(event),
  },
  { kinds: ["error"], fallback: true, explain: (event) => event.isInGeneratedConfig && refusedArgument(event) },
];

/** The configuration that `-generate-config-out` wrote is refused. Only a log shows it. */
export const generatedConfig = defineRule({
  name: "generated-config",
  severity: "error",
  summary: "The configuration that the engine generates is not valid",
  why: "The engine writes every attribute that the provider returns, including those that exclude each other, and never writes over a file.",
  fix: "Run `tfcustoms tidy FILE --log LOG` on the generated file, then plan again without -generate-config-out.",
  logs,
});
