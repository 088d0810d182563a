import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/import-block. */
export const importBlockLogs: readonly LogSignature[] = [];
