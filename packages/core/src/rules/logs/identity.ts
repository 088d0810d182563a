import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/identity. */
export const identityLogs: readonly LogSignature[] = [];
