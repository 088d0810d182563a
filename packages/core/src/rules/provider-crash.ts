import { defineRule } from "../pack/rule.js";
import { providerCrashLogs } from "./logs/provider-crash.js";

/** A provider crashed, in a way that no pack knows. Only a log shows it. */
export const providerCrash = defineRule({
  name: "provider-crash",
  severity: "error",
  why: "A crash is a bug in the provider. During an import, an ID of an unexpected form is the usual trigger.",
  fix: "Try the provider's latest release. If it still crashes, report the stack trace to its maintainers.",
  logs: providerCrashLogs,
});
