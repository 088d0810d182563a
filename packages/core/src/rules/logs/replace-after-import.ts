import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/replace-after-import. */
export const replaceAfterImportLogs: readonly LogSignature[] = [];
