import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/generated-config. */
export const generatedConfigLogs: readonly LogSignature[] = [];
