import type { LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature } from "../pack/rule.js";

/** Old providers have the engine's packages on their stacks too, and old engines print their banner for a provider's crash. */
export const isEngineCrash = ({ frames, hasCrashBanner = false }: LogEvent): boolean =>
  !frames.some((frame) => frame.includes("terraform-provider-")) &&
  (hasCrashBanner || frames.some((frame) => /\/(?:terraform|opentofu)\/internal\//.test(frame)));

/** The engine's own panic. */
const logs: readonly LogSignature[] = [
  {
    kinds: ["panic"],
    fallback: true,
    explain: (event) => isEngineCrash(event) && { message: "The engine crashed." },
  },
];

/** Terraform or OpenTofu itself crashed. Only a log shows it. */
export const engineCrash = defineRule({
  name: "engine-crash",
  severity: "error",
  summary: "The engine crashed",
  why: "A crash is a bug in the engine. Known triggers are an import block whose for_each reads its own target, and a sensitive value in an identity.",
  fix: "Run `tfcustoms check`, which finds the known triggers, or try the engine's latest release.",
  logs,
});
