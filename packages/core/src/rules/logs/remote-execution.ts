import type { LogSignature } from "../../pack/rule.js";

/** How a log shows core/remote-execution. */
export const remoteExecutionLogs: readonly LogSignature[] = [];
