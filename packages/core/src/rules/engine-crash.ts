import { defineRule } from "../pack/rule.js";
import { engineCrashLogs } from "./logs/engine-crash.js";

/** Terraform or OpenTofu itself crashed. Only a log shows it. */
export const engineCrash = defineRule({
  name: "engine-crash",
  severity: "error",
  why: "A crash is a bug in the engine. Known triggers are an import block whose for_each reads its own target, and a sensitive value in an identity.",
  fix: "Run `tfcustoms check`, which finds the known triggers, or try the engine's latest release.",
  logs: engineCrashLogs,
});
