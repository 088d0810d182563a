import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/non-existent-object. */
export const nonExistentObjectLogs: readonly LogSignature[] = [];
