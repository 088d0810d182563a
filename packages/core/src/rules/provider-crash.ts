import { defineRule, type LogSignature } from "../pack/rule.js";
import { isEngineCrash } from "./engine-crash.js";

const KIND_OF_PANIC =
  /nil pointer dereference|index out of range|slice bounds out of range|interface conversion|nil map|stack overflow|concurrent map/;

/** A provider's panic, or a provider's process that went away without one. */
const logs: readonly LogSignature[] = [
  {
    kinds: ["panic"],
    fallback: true,
    explain(event) {
      if (isEngineCrash(event)) return undefined;
      const { frames, text } = event;
      const own = frames.find((frame) => frame.includes("terraform-provider-"));
      const [, name = "", place = ""] = /terraform-provider-([\w-]+).*\/([^/]+)$/.exec(own ?? "") ?? [];
      const kind = KIND_OF_PANIC.exec(text)?.[0];
      return {
        message: `The ${name && `${name} `}provider crashed${place && ` in ${place}`}${kind ? `: ${kind}` : ""}.`,
      };
    },
  },
  {
    text: /^(?:Plugin did not respond|Request cancelled|Plugin error|The \S{1,200} plugin crashed|rpc error: code = Unavailable|unexpected EOF|connection is shut down)/,
    fallback: true,
    explain: ({ text }) => ({
      message: "The provider's process ended in the middle of a call, and the log has no stack trace.",
      fix: "Run again with TF_LOG=debug, and explain that log. A process that runs out of memory ends in the same way.",
      likely: !text.includes("crashed"),
    }),
  },
];

/** A provider crashed, in a way that no pack knows. Only a log shows it. */
export const providerCrash = defineRule({
  name: "provider-crash",
  severity: "error",
  summary: "The provider crashed",
  why: "A crash is a bug in the provider. During an import, an ID of an unexpected form is the usual trigger.",
  fix: "Try the provider's latest release. If it still crashes, report the stack trace to its maintainers.",
  logs,
});
