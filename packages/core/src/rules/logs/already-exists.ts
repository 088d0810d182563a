import type { LogSignature } from "../../pack/rule.js";

/** The words that clouds use for a name that is taken. */
export const alreadyExistsLogs: readonly LogSignature[] = [
  {
    text: /already[ _]?(?:exists?|own|in use|been taken|taken|associated)|ExistsException|\.Duplicate\b|\bDuplicate[A-Z]\w{1,40}|ResourceInUseException.{0,200}exists/i,
    fallback: true,
    explain: ({ action, text, kind }) =>
      kind === "error" &&
      (action === "create" ||
        (action === undefined && /creat|authoriz|put|add|already exists - to be managed/i.test(text))) && {
        message: "The apply tried to create an object that exists already.",
      },
  },
];
