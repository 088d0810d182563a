import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/syntax. */
export const syntaxLogs: readonly LogSignature[] = [];
