import type { LogSignature } from "../../pack/rule.js";

/** A count or for_each that the engine could not work out. */
export const targetUnknownExpansionLogs: readonly LogSignature[] = [
  {
    text: /^Invalid (count|for_each) argument\b.{0,400}?(?:cannot be determined|known only after apply|not known)|value of '(count)' cannot be computed/,
    explain({ block }, { via }, [, name = "count"]) {
      const message = `A ${name} depends on a value that is unknown until something else is applied.`;
      if (via !== "command" || block === "import")
        return { message, fix: "Key it on variables and locals, or first import or apply what it depends on." };
      return {
        message: `${message} The import command expands every resource, however unrelated, and knows only what is in state. Nothing was written.`,
        fix: "First import what it depends on, or use import blocks. The -target that the engine advises does not exist for this command.",
      };
    },
  },
];
