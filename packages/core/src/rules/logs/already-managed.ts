import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/already-managed. */
export const alreadyManagedLogs: readonly LogSignature[] = [];
