import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/target-unknown-expansion. */
export const targetUnknownExpansionLogs: readonly LogSignature[] = [];
