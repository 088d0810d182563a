import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/id-format. */
export const idFormatLogs: readonly LogSignature[] = [];
