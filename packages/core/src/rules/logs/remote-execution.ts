import type { LogSignature } from "../../pack/rule.js";
import { says } from "./says.js";

const FIX =
  "Use an import block (1.5 or later), which runs in the workspace. Or supply the values locally: before 1.2 the workspace's win, so use a temporary *_override.tf file.";

/** The signs that an import ran locally beside a remote workspace. */
export const remoteExecutionLogs: readonly LogSignature[] = [
  {
    behind: ["core/provider-unknown-value", "core/target-unknown-expansion"],
    explain: (_event, { mentions }) =>
      mentions("marked as sensitive in the remote") && {
        message:
          "The workspace keeps sensitive variables from the import command, which runs on this machine, so they are unknown.",
        fix: FIX,
        likely: true,
      },
  },
  {
    text: /^Value for (var\.[\w-]{1,200}) unavailable/,
    kinds: ["warning"],
    explain: (_event, _context, [, name = ""]) => ({
      severity: "info",
      message: `The import ran on this machine. It got no value for the workspace's sensitive ${name}, and none of its environment variables or credentials.`,
      fix: FIX,
    }),
  },
  says(
    /^Incompatible (?:Terraform|OpenTofu|TF) version\b/,
    "The import command runs on this machine, and its version is not the remote workspace's.",
    "Run the workspace's version, or use an import block. -ignore-remote-version may leave a state that the workspace cannot read.",
  ),
];
