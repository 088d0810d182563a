import { defineRule } from "../pack/rule.js";
import { initRequiredLogs } from "./logs/init-required.js";

/** The folder is not initialised for this configuration. Only a log shows it. */
export const initRequired = defineRule({
  name: "init-required",
  severity: "error",
  why: "An import needs the backend, every module and every provider to be installed, as a plan does.",
  fix: "Run `terraform init` or `tofu init`, then import again.",
  logs: initRequiredLogs,
});
