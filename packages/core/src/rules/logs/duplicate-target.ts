import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

/** Two import blocks for one address. */
export const duplicateTargetLogs: readonly LogSignature[] = [
  says(/^Duplicate import configuration\b/, "Two imports name one address.", "Remove one of them."),
];
