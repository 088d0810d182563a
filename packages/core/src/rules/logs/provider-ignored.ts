import type { LogSignature } from "../../pack/rule.js";

/** The signs that an old engine took the default provider configuration. */
export const providerIgnoredLogs: readonly LogSignature[] = [
  {
    text: /^A prompt for provider\.([\w-]{1,80})\.([\w.]{1,80})/,
    kinds: ["notice"],
    explain: (_event, _context, [, name = "", argument = ""]) => ({
      message: `The engine asks for the ${argument} of the default ${name} configuration. Before 0.13 it sets that one up as well, even where every provider block has an alias and -provider names one, and it waits for the answer.`,
      fix: `Add a provider "${name}" block without an alias that sets ${argument}, or set it in the environment.`,
    }),
  },
  {
    text: /provider\.([\w-]{1,80}): "(\w{1,80})": required field is not set/,
    explain: (_event, _context, [, name = "", argument = ""]) => ({
      message: `The default ${name} configuration has no ${argument}. Before 0.13 the import command sets that one up as well, even where every provider block has an alias.`,
      fix: `Add a provider "${name}" block without an alias that sets ${argument}, or set it in the environment.`,
      likely: true,
    }),
  },
  {
    behind: ["core/provider-scope", "core/non-existent-object"],
    explain: (_event, { engine, command, graph, mentions }) =>
      !graph &&
      engine?.has("commandHonoursResourceProvider") === false &&
      !command?.some((word) => word.startsWith("-provider")) &&
      mentions("alias") && {
        message:
          "Before 0.12.10 the import command ignores the resource's `provider` argument, and uses the default configuration.",
        fix: "Pass -provider=NAME.ALIAS, or upgrade.",
        likely: true,
      },
  },
  {
    behind: ["core/provider-scope"],
    explain: (_event, { engine, graph }) =>
      !graph &&
      engine?.has("commandHonoursResourceProvider") === false && {
        message:
          "If the resource has a `provider` argument, the import command ignores it before 0.12.10, and uses the default configuration.",
        fix: "Pass -provider=NAME.ALIAS, or upgrade.",
        likely: true,
      },
  },
];
