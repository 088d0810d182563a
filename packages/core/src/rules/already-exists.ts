import type { LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature } from "../pack/rule.js";

/** Where the log does not show what the engine was doing, the error's own words must. */
function isAboutCreating({ action, text }: LogEvent): boolean {
  if (action !== undefined) return action === "create";
  return /creat|authoriz|put|add|already exists - to be managed/i.test(text);
}

/** The words that clouds use for a name that is taken. */
const logs: readonly LogSignature[] = [
  {
    text: /already[ _]?(?:exists?|own|in use|been taken|taken|associated)|ExistsException|\.Duplicate\b|\bDuplicate[A-Z]\w{1,40}|ResourceInUseException.{0,200}exists/i,
    fallback: true,
    explain: (event, { declaration }) =>
      event.kind === "error" &&
      isAboutCreating(event) && {
        message: "The apply tried to create an object that exists already.",
        // `generate` finds no ID for a type that no pack knows.
        fix: declaration?.id
          ? undefined
          : "If the object is yours and no other state holds it, add an import block with its ID. Otherwise choose another name.",
      },
  },
];

/** An apply tried to create an object that is there already. Only a log shows it. */
export const alreadyExists = defineRule({
  name: "already-exists",
  severity: "error",
  summary: "The engine tried to create an object that exists",
  why: "The object exists and is not in this state, so the engine tried to create it.",
  fix: "If the object is yours and no other state holds it, import it: `tfcustoms generate ADDRESS` writes the block. Otherwise choose another name.",
  logs,
});
