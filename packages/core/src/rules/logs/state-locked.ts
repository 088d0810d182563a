import type { LogSignature } from "../../pack/rule.js";

/** A lock that could not be had. */
export const stateLockedLogs: readonly LogSignature[] = [
  {
    text: /Error (?:acquiring the state lock|locking state)/,
    // The same heading covers a lock that cannot be reached at all.
    explain: ({ text }) =>
      /Lock Info|already locked|temporarily unavailable|ConditionalCheckFailed|PreconditionFailed/.test(text) && {
        message: "Another run holds the lock, so nothing was imported.",
      },
  },
];
