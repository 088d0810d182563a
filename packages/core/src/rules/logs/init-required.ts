import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/init-required. */
export const initRequiredLogs: readonly LogSignature[] = [];
