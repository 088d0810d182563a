import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/duplicate-target. */
export const duplicateTargetLogs: readonly LogSignature[] = [];
