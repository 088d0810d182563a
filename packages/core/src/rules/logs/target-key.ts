import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/target-key. */
export const targetKeyLogs: readonly LogSignature[] = [];
