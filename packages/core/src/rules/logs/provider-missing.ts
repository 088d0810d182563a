import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/provider-missing. */
export const providerMissingLogs: readonly LogSignature[] = [];
