import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/not-importable. */
export const notImportableLogs: readonly LogSignature[] = [];
