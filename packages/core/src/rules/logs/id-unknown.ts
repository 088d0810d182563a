import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/id-unknown. */
export const idUnknownLogs: readonly LogSignature[] = [];
