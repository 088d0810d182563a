import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/provider-ignored. */
export const providerIgnoredLogs: readonly LogSignature[] = [];
