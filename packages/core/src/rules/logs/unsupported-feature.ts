import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/unsupported-feature. */
export const unsupportedFeatureLogs: readonly LogSignature[] = [];
