import type { LogSignature } from "../pack/rule.js";
import { says } from "./says.js";

/** The engine's refusals of an import block's form or place. */
export const importBlockLogs: readonly LogSignature[] = [
  says(
    /^Invalid import configuration An import block was detected|Import blocks are only allowed in the root module/,
    "An import block is in a child module, where this engine refuses it.",
    "Move it to the root module, and put the module's address before the resource's in `to`.",
  ),
  says(
    /Invalid import provider argument/,
    "An import block has a `provider` that is not its resource's own. Any complaint about the lock file follows from that.",
    "Remove `provider` from the import block: it is only for configuration that is yet to be generated.",
  ),
  says(
    /^Use of import for_each in an invalid context/,
    "The import block has for_each, and its resource has neither count nor for_each. Terraform 1.10.0 refuses that even where a module on the way has one.",
    "Upgrade to 1.10.2 or later, or write an import block without for_each.",
  ),
  says(/^Invalid import block\b/, "An import block needs exactly one of `id` and `identity`."),
  says(/^Invalid import address\b/, "An import block's `to` is not the address of a managed resource."),
  says(
    /^Invalid for_each argument The for_each expression cannot reference the resource being imported/,
    "An import block's for_each reads the resource that it imports.",
    "Use the resource's own for_each expression in the import block too.",
  ),
  {
    text: /no expansion has been registered for/,
    kinds: ["panic"],
    explain: () => ({
      message:
        "The engine crashed, as 1.9 to 1.11 do where an import block's for_each reads the resource that it imports.",
      fix: "Use the resource's own for_each expression in the import block too.",
      likely: true,
    }),
  },
  {
    text: /^(?:Invalid (?:address|expression)\b.{0,40}(?:static variable reference|resource instance address is required)|Invalid index value|Import block 'to' address contains (?:an )?invalid key|Invalid import 'to' expression The (?:index|key))/,
    explain: ({ typedAddress }, { mentions }) =>
      typedAddress === undefined &&
      !mentions('named "for_each" is not expected') && {
        message:
          "An import block's `to` is not an address that this engine takes. In Terraform a key must be a literal, or come from the block's for_each.",
      },
  },
  {
    text: /^(Missing required argument|Unsupported argument|Unsupported block type|Incorrect value type|Unsuitable value type|Invalid (?:for_each argument|address|expression))\b/,
    fallback: true,
    explain: ({ block, argument, text }, _context, [, heading = ""]) =>
      block === "import" &&
      !text.includes("until apply") && {
        message: `An import block is malformed${argument ? ` at \`${argument}\`` : ""}: ${heading.toLowerCase()}.`,
      },
  },
];
