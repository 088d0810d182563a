import type { LogSignature } from "../../pack/rule.js";

/** An import block's `id` that the engine lacks or refuses. */
export const idUnknownLogs: readonly LogSignature[] = [
  {
    text: /^Invalid import id argument\b/,
    explain({ text }) {
      if (text.includes("sensitive"))
        return {
          message: "The import's `id` is sensitive, which this engine refuses.",
          fix: "Wrap it in nonsensitive().",
        };
      if (/null|empty/.test(text))
        return {
          message: `The import's \`id\` is ${text.includes("null") ? "null" : "empty"}.`,
          fix: "Give it a value, or switch the block off with an empty for_each.",
        };
      return {
        message: "The import's `id` depends on a value that is unknown until apply.",
        fix: "Build it from variables, locals or data sources, or write it out.",
      };
    },
  },
  {
    text: /^Unsuitable value type Unsuitable value: null value/,
    explain: ({ block }) => block === "import" && { message: "The import's `id` is null." },
  },
];
