import { defineRule } from "../pack/rule.js";
import { generatedConfigLogs } from "./logs/generated-config.js";

/** The configuration that `-generate-config-out` wrote is refused. Only a log shows it. */
export const generatedConfig = defineRule({
  name: "generated-config",
  severity: "error",
  why: "The engine writes every attribute that the provider returns, including those that exclude each other, and never writes over a file.",
  fix: "Mend the generated file by hand, then plan again without -generate-config-out.",
  logs: generatedConfigLogs,
});
