import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/expression. */
export const expressionLogs: readonly LogSignature[] = [];
