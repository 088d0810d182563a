import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

const UNRELATED = "That stops the import command even where the provider has nothing to do with the import.";
const FIX =
  "First import or apply what it depends on, use an import block, or put literals in a temporary *_override.tf file.";

/** A provider configuration that needs what the import lacks. */
export const providerUnknownValueLogs: readonly LogSignature[] = [
  {
    text: /^Invalid provider configuration The configuration for \S{0,400}?provider(?:\["[\w./-]{0,200}?|\.)([\w-]{1,80})(?:"\])?(\.[\w-]{1,80})? depends on values/,
    explain: (_event, _context, [, name = "", alias = ""]) => ({
      message: `The provider configuration ${name}${alias} depends on a value that is not in state. ${UNRELATED} Nothing was written.`,
      fix: FIX,
    }),
  },
  says(
    /^Invalid provider configuration The configuration for .{0,400}depends on values/,
    `A provider configuration depends on a value that is not in state. ${UNRELATED}`,
    FIX,
  ),
  {
    text: /Provider "([\w.-]{1,200})" depends on non-var "((?:(?:data|module)\.)?[\w-]{1,200}\.[\w-]{1,200})?/,
    explain: (_event, _context, [, name = "", dependency = "more than variables"]) => ({
      message: `The provider configuration ${name} reads ${dependency}, and Terraform 0.11 imports only with variables and literals there. ${UNRELATED}`,
      fix: 'Put literals or variables in a temporary *_override.tf file, or upgrade. The -config="" that the engine advises is a dead end: an import needs the block of its resource.',
    }),
  },
  {
    text: /unknown variable accessed: (var\.[\w-]{1,200})/,
    explain: (_event, _context, [, name = ""]) => ({
      message: `A module's provider block reads ${name}, and Terraform 0.11 passes no arguments to modules during an import.`,
      fix: "Move the provider block to the root module, or put literals in a temporary *_override.tf file.",
    }),
  },
];
