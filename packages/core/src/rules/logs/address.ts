import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/address. */
export const addressLogs: readonly LogSignature[] = [];
