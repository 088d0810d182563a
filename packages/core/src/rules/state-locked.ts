import { defineRule } from "../pack/rule.js";
import { stateLockedLogs } from "./logs/state-locked.js";

/** Another run holds the state's lock. Only a log shows it. */
export const stateLocked = defineRule({
  name: "state-locked",
  severity: "error",
  why: "An import writes state, so it waits for no other run and needs the lock.",
  fix: "Wait for the other run, or pass -lock-timeout=5m. Use force-unlock only if that run is dead.",
  logs: stateLockedLogs,
});
