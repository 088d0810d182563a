import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/variable-missing. */
export const variableMissingLogs: readonly LogSignature[] = [];
