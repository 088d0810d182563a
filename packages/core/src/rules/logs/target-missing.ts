import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/target-missing. */
export const targetMissingLogs: readonly LogSignature[] = [];
