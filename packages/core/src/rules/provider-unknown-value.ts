import { isUnder } from "../address/address.js";
import type { Graph } from "../model/graph.js";
import type { ProviderConfig, UnknownSetting } from "../model/provider-config.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { says } from "./says.js";
import { listed } from "../source/wording.js";

const importsByProvider = (graph: Graph) => groupBy(graph.imports(), ({ provider }) => provider);

/** What follows where a provider configuration lacks some of its settings in this import. */
export function judgeSettings(
  provider: ProviderConfig,
  all: readonly UnknownSetting[],
  graph: Graph,
): Problem | undefined {
  const { engine, via } = graph;
  const isRefused = via === "command" && !engine.has("commandDropsUnknownSettings");
  const matters = ({ setting }: UnknownSetting): boolean =>
    !provider.declaration?.harmlessSettings?.some((path) => isUnder(path, setting));
  const lacking = all.filter((each) => each.fact.to === "engine" && (isRefused || matters(each)));
  const defaulted = all.filter((each) => each.usesDefault && matters(each));
  const inDoubt = all.filter((each) => !each.usesDefault && (isRefused || matters(each)));
  // Only the gravest kind is reported.
  const settings = [lacking, defaulted].find((some) => some.length > 0) ?? inDoubt;
  const [first] = settings;
  if (!first) return undefined;

  const [address, ...also] = (graph.memo(importsByProvider).get(provider) ?? []).map((target) => target.address);
  const names = listed([...new Set(settings.map(({ setting }) => setting))]);
  const common = { address, also, at: first.at, fix: first.fact.settle, chain: first.chain };
  const cause = `The provider ${provider.name} needs ${names}, and ${first.fact.because}.`;
  if (lacking.length === 0 && defaulted.length === 0) {
    return {
      ...common,
      severity: "unchecked",
      message: `Whether the engine has ${names} of the provider ${provider.name}: ${first.fact.because}.`,
    };
  }
  if (lacking.length === 0) {
    return {
      ...common,
      severity: "warning",
      message: `${cause} It silently takes the variable's default, so the import may look in another place.`,
    };
  }
  if (isRefused) {
    const unrelated = address === undefined ? ", although the import does not use this configuration" : "";
    return { ...common, severity: "error", message: `${cause} The command stops with nothing imported${unrelated}.` };
  }
  return {
    ...common,
    severity: "warning",
    message: `${cause} It silently runs as if that were not set, so the import fails or reads another account or region.`,
  };
}

const UNRELATED = "That stops the import command even where the provider has nothing to do with the import.";
const FIX =
  "First import or apply what it depends on, use an import block, or put literals in a temporary *_override.tf file.";

/** A provider configuration that needs what the import lacks. */
const logs: readonly LogSignature[] = [
  {
    text: /^Invalid provider configuration The configuration for \S{0,400}?provider(?:\["[\w./-]{0,200}?|\.)([\w-]{1,80})(?:"\])?(\.[\w-]{1,80})? depends on values/,
    explain: (_event, _context, [, name = "", alias = ""]) => ({
      message: `The provider configuration ${name}${alias} depends on a value that is not in state. ${UNRELATED} Nothing was written.`,
      fix: FIX,
    }),
  },
  says(
    /^Invalid provider configuration The configuration for .{0,400}depends on values/,
    `A provider configuration depends on a value that is not in state. ${UNRELATED}`,
    FIX,
  ),
  {
    text: /Provider "([\w.-]{1,200})" depends on non-var "((?:(?:data|module)\.)?[\w-]{1,200}\.[\w-]{1,200})?/,
    explain: (_event, _context, [, name = "", dependency = "more than variables"]) => ({
      message: `The provider configuration ${name} reads ${dependency}, and Terraform 0.11 imports only with variables and literals there. ${UNRELATED}`,
      fix: 'Put literals or variables in a temporary *_override.tf file, or upgrade. The -config="" that the engine advises is a dead end: an import needs the block of its resource.',
    }),
  },
  {
    text: /unknown variable accessed: (var\.[\w-]{1,200})/,
    explain: (_event, _context, [, name = ""]) => ({
      message: `A module's provider block reads ${name}, and Terraform 0.11 passes no arguments to modules during an import.`,
      fix: "Move the provider block to the root module, or put literals in a temporary *_override.tf file.",
    }),
  },
];

/** A provider configuration needs a value that is unknown during the import. */
export const providerUnknownValue = defineRule({
  name: "provider-unknown-value",
  severity: "error",
  summary: "A provider's setting is not known at import time",
  concerns: "provider",
  why:
    "The import command evaluates less than a plan does, and refuses any provider configuration in use that it cannot " +
    "complete. A plan, and the command of 0.12, hand the provider an unknown value, which it treats as not set.",
  fix: "Import or apply the dependency first, or put literals in a temporary *_override.tf file.",
  links: ["https://github.com/hashicorp/terraform/issues/17847"],
  example: `resource "aws_iam_role" "deploy" {
  name = "deploy"
}

provider "aws" {
  alias = "target"
  assume_role {
    role_arn = aws_iam_role.deploy.arn
  }
}

resource "aws_cloudwatch_log_group" "app" {
  provider = aws.target
  name     = "app"
}

import {
  to = aws_cloudwatch_log_group.app
  id = "app"
}`,
  graph: (graph) =>
    graph.providersInUse().map((provider) =>
      judgeSettings(
        provider,
        provider.unknownSettings(graph.via).filter(({ remote }) => !remote),
        graph,
      ),
    ),
  logs,
  behind: [
    {
      anyOf: ["core/non-existent-object", "core/provider-scope", { from: "provider" }],
      // An import command that refuses unknown settings would have stopped before the provider was asked.
      when: (_event, { graph }) =>
        graph === undefined ||
        graph.engine.has("commandDropsUnknownSettings") ||
        (graph.via === "block" && graph.requests().length > 0),
    },
  ],
  inRuns: { stopsCommand: "with-any-address", importMayPass: true },
});
