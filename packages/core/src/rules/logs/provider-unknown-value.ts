import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/provider-unknown-value. */
export const providerUnknownValueLogs: readonly LogSignature[] = [];
