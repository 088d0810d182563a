import { defineRule, type LogSignature } from "../pack/rule.js";

/** A lock that could not be had. */
const logs: readonly LogSignature[] = [
  {
    text: /Error (?:acquiring the state lock|locking state)/,
    // The same heading covers a lock that cannot be reached at all.
    explain: ({ text }) =>
      /Lock Info|already locked|temporarily unavailable|ConditionalCheckFailed|PreconditionFailed/.test(text) && {
        message: "Another run holds the lock, so nothing was imported.",
      },
  },
];

/** Another run holds the state's lock. Only a log shows it. */
export const stateLocked = defineRule({
  name: "state-locked",
  severity: "error",
  summary: "Another run holds the state's lock",
  why: "An import needs the state's lock, and by default it does not wait for another run to release it.",
  fix: "Wait for the other run, or pass -lock-timeout=5m. Use force-unlock only if that run is dead.",
  logs,
});
