import type { LogContext } from "../../model/log-event.js";
import type { LogSignature, Problems } from "../../pack/rule.js";
import { says } from "./says.js";

/** Terraform 0.11 advises `-config=""`, which ends here. */
function missing(message: string, { command, mentions }: LogContext): Problems {
  const isWithoutConfiguration = command ? command.includes("-config=") : mentions('import -config=""');
  if (!isWithoutConfiguration)
    return { message, fix: "Correct the address, or write the block first. Run the command in the root module." };
  return {
    message: '-config="" is a dead end: it loads no configuration, and an import needs the block of its resource.',
    fix: "Drop the flag, and mend the error that suggested it.",
  };
}

/** An import to a resource or module that the configuration lacks. */
export const targetMissingLogs: readonly LogSignature[] = [
  {
    text: /resource address "?\S.{0,1000}? does not exist in the configuration/,
    explain: (_event, context) => missing("The configuration has no such resource.", context),
  },
  {
    text: /Import to non-existent module/,
    explain: (_event, context) => missing("The configuration has no such module call.", context),
  },
  says(
    /^Import block target does not exist|^Resource has no configuration|Only resources within the root module are eligible/,
    "The configuration has no resource block for the import's `to`.",
    "Correct the address, or write the block. -generate-config-out writes one only in the root module, and only without a key.",
  ),
  says(
    /^Config(?:uration)? generation for count and for_each|not compatible with config generation/,
    "The import's target has no resource block, and -generate-config-out writes none for an address with a key.",
    "Write the resource block, with its count or for_each.",
  ),
  says(
    /^Cannot import to a move source|^Moved object still exists/,
    "The address is the `from` of a moved block, and is still in use.",
    "Import to the moved block's `to`.",
  ),
  {
    text: /^Configuration for import target does not exist/,
    // The engine points to the block where the resource is missing, and nowhere where only its key is.
    explain: ({ text, block }) =>
      (block === "import" || text.includes("given import target")) && {
        message: "The configuration has no resource block for the import's `to`.",
        fix: "Correct the address, or write the resource block.",
      },
  },
];
