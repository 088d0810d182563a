import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/already-exists. */
export const alreadyExistsLogs: readonly LogSignature[] = [];
