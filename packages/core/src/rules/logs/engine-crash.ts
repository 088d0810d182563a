import type { LogSignature } from "../../pack/rule.js";

/** Old providers have the engine's packages on their stacks too, and old engines print their banner for a provider's crash. */
export const isEngineCrash = (text: string, frames: readonly string[]): boolean =>
  !frames.some((frame) => frame.includes("terraform-provider-")) &&
  (text.startsWith("The engine crashed") || frames.some((frame) => /\/(?:terraform|opentofu)\/internal\//.test(frame)));

/** The engine's own panic. */
export const engineCrashLogs: readonly LogSignature[] = [
  {
    kinds: ["panic"],
    fallback: true,
    explain: ({ text, frames }) => isEngineCrash(text, frames) && { message: "The engine crashed." },
  },
];
