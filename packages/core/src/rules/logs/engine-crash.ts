import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/engine-crash. */
export const engineCrashLogs: readonly LogSignature[] = [];
