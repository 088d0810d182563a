import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

/** The refusal of an import block's `identity`. */
export const identityLogs: readonly LogSignature[] = [
  says(
    /^Invalid import identity argument\b/,
    "The import's `identity` is null, or unknown until apply.",
    "Build it from variables, locals or data sources.",
  ),
  says(
    /^unknown identity type|does not support (?:resource )?identity|[Nn]o identity schema|^Unable to determine identity schema/,
    "This type has no identity in this version of its provider.",
    "Import it by `id`.",
  ),
  {
    text: /^Incorrect value type\b(?:.{0,80}attributes? "(\w{1,80})")?/,
    explain: ({ argument }, _context, [, name]) =>
      argument === "identity" && {
        message: `The import's \`identity\` ${name === undefined ? "is not an object of the type's attributes" : `lacks a proper \`${name}\``}.`,
      },
  },
  {
    text: /value is marked, so must be unmarked/,
    kinds: ["panic"],
    explain: (_event, { mentions }) =>
      (mentions("importState") || mentions("PlanImport")) && {
        message: "The engine crashed on a sensitive value in an import, as it does in an `identity`.",
        fix: "Wrap the value in nonsensitive().",
        likely: true,
      },
  },
];
