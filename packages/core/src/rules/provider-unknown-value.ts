import { isUnder } from "../address/address.js";
import type { Graph } from "../model/graph.js";
import type { ProviderConfig, UnknownSetting } from "../model/provider-config.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { groupBy } from "../source/group-by.js";
import { providerUnknownValueLogs } from "./logs/provider-unknown-value.js";
import { listed } from "./wording.js";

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
  const settings =
    lacking.length > 0
      ? lacking
      : defaulted.length > 0
        ? defaulted
        : all.filter((each) => !each.usesDefault && (isRefused || matters(each)));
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

/** A provider configuration needs a value that is unknown during the import. */
export const providerUnknownValue = defineRule({
  name: "provider-unknown-value",
  severity: "error",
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
  logs: providerUnknownValueLogs,
});
