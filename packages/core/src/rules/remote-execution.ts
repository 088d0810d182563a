import type { Graph, RemoteWorkspace } from "../model/graph.js";
import type { ProviderConfig } from "../model/provider-config.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { judgeSettings } from "./provider-unknown-value.js";
import { says } from "./says.js";
import { listed } from "../source/wording.js";
import { describeUnknownExpansion } from "./unknown-expansion.js";

/** What stops the command because it lacks a value that the workspace holds. */
function withheldValues(graph: Graph): Problem[] {
  const { missingVariables, unknownExpansions } = graph.evaluation();
  const orBlock = graph.engine.has("importBlocks") ? ", or use an import block, which runs in the workspace" : "";
  const variables = missingVariables.flatMap(({ name, at, withheldBy }) => {
    if (withheldBy === undefined) return [];
    return {
      message: `var.${name} has no value: it is set by ${withheldBy}, which the import command does not get, since it runs locally.`,
      fix: `Set TF_VAR_${name} for the command${orBlock}.`,
      at,
    };
  });
  const expansions = unknownExpansions.filter(({ remote, fact }) => remote && fact.to === "engine");
  return [...variables, ...expansions.map((each) => describeUnknownExpansion(each, graph))];
}

const RUNS_LOCALLY = "The import command runs on this machine, although the workspace plans and applies remotely.";

const blockAdvice = ({ engine }: Graph): string =>
  `use an import block${engine.has("importBlocks") ? "" : " (1.5 or later)"}, which runs in the workspace`;

function missingCredentials(provider: ProviderConfig, remote: RemoteWorkspace, graph: Graph): Problem | undefined {
  const credentials = provider.declaration?.credentials;
  if (!credentials) return undefined;
  const isGiven =
    credentials.settings.some((path) => provider.json(path).kind !== "absent") ||
    credentials.env.some((name) => provider.env(name).kind !== "absent");
  if (isGiven) return undefined;
  // Dynamic credentials are switched on by TFC_AWS_PROVIDER_AUTH and its kin.
  const held =
    remote.env?.filter((name) => credentials.env.includes(name) || /^TFC_\w+_PROVIDER_AUTH/.test(name)) ?? [];
  const fallback = `${provider.name} falls back on this machine's default login, which may be missing, expired or another identity's.`;
  return {
    severity: held.length > 0 ? "warning" : "info",
    message: `${RUNS_LOCALLY} It does not get ${held.length > 0 ? `${listed(held)} from the workspace` : "the workspace's credentials"}, so ${fallback}`,
    fix: `${credentials.fix ?? `Set ${credentials.env[0] ?? "its credentials"} on this machine.`} Or ${blockAdvice(graph)}.`,
    at: remote.at,
  };
}

const FIX =
  "Use an import block (1.5 or later), which runs in the workspace. Or supply the values locally: before 1.2 the workspace's win, so use a temporary *_override.tf file.";

/** The signs that an import ran locally beside a remote workspace. */
const logs: readonly LogSignature[] = [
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

/** The import runs locally, without the workspace's values. */
export const remoteExecution = defineRule({
  name: "remote-execution",
  severity: "error",
  summary: "The import runs locally, without what the remote workspace has",
  concerns: "provider",
  why:
    "With a remote backend or a cloud block, only plan and apply run remotely. The import command runs locally: it gets " +
    "none of the workspace's environment variables or credentials, and no value of a sensitive variable.",
  links: ["https://github.com/hashicorp/terraform-provider-google/issues/12395"],
  example: `# terraform import google_pubsub_topic.orders projects/acme/topics/orders
terraform {
  cloud {
    organization = "acme"
    workspaces {
      name = "prod"
    }
  }
}

resource "google_pubsub_topic" "orders" {
  name = "orders"
}`,
  graph(graph) {
    const { remote, via } = graph;
    if (!remote || via !== "command") return undefined;
    const providers = graph.providersInUse();
    const problems = [
      ...withheldValues(graph),
      ...providers.map((provider) =>
        judgeSettings(
          provider,
          provider.unknownSettings(via).filter((each) => each.remote),
          graph,
        ),
      ),
      ...providers.map((provider) => missingCredentials(provider, remote, graph)),
    ].filter((problem) => problem !== undefined);
    const note: Problem = {
      severity: "info",
      message: `${RUNS_LOCALLY} It gets none of the workspace's environment variables, and no value of a sensitive variable.`,
      fix: `Supply them locally, or ${blockAdvice(graph)}.`,
      at: remote.at,
    };
    const gap: Problem = {
      severity: "unchecked",
      message: "The workspace's variables.",
      fix: "Pass --remote-vars FILE.",
      at: remote.at,
    };
    return [...(problems.length > 0 ? problems : [note]), !remote.env && gap];
  },
  logs,
  behind: [
    "core/non-existent-object",
    "core/provider-scope",
    "core/provider-unknown-value",
    "core/variable-missing",
    "core/target-unknown-expansion",
    { from: "provider" },
  ],
  inRuns: { stopsCommand: "with-any-address", isBackground: true },
});
