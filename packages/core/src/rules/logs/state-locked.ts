import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/state-locked. */
export const stateLockedLogs: readonly LogSignature[] = [];
