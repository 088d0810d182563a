import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/command-line. */
export const commandLineLogs: readonly LogSignature[] = [];
