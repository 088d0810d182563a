import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/provider-crash. */
export const providerCrashLogs: readonly LogSignature[] = [];
