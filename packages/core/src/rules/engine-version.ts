import { defineRule } from "../pack/rule.js";

/** An older engine that may be in use would give another verdict. The check adds these notes itself, by running again. */
export const engineVersion = defineRule({
  name: "engine-version",
  severity: "info",
  summary: "An older engine that the configuration allows would differ",
  why: "Nothing fixes the engine's version, so the check judges by the newest that fits. Older versions import differently.",
  fix: "Pass --engine, or pin the version in .terraform-version, .opentofu-version, .tool-versions or mise.toml.",
});
