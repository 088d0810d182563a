import type { LogSignature } from "../../pack/rule.js";

/** A required variable without a value, refused or asked for. */
export const variableMissingLogs: readonly LogSignature[] = [
  {
    text: /^(?:No value for required variable|Unassigned variable|Required variable not set:?)(?: The (?:root module )?input variable)? "?([\w-]{0,200})/,
    explain: (_event, _context, [, name]) => ({
      message: `${name ? `var.${name}` : "A required variable"} has no value. Every root variable needs one, used by the import or not.`,
    }),
  },
  {
    text: /^A prompt for (var\.[\w-]{1,200})/,
    kinds: ["notice"],
    explain: (_event, _context, [, name = ""]) => ({
      message: `${name} has no value, so the engine waits for one to be typed.`,
    }),
  },
];
