import { defineRule, type Problem } from "../pack/rule.js";
import { importsUnderOtherSource } from "./other-source.js";
import { passedProviderProblems } from "./passed-providers.js";
import { providerMissingLogs } from "./provider-missing-logs.js";
import type { Graph } from "../model/graph.js";
import { formatKey } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { formatProviderReference, type ProviderReference } from "../config/provider-reference.js";
import type { MissingProvider } from "../model/provider-config.js";
import { groupBy } from "../source/group-by.js";
import type { Span } from "../source/span.js";

const MOST_KEYS = 8;

function describeMissing(missing: MissingProvider, usedAt: Span | undefined): Problem {
  const { node, name, alias = "" } = missing;
  const text = formatProviderReference(missing);
  if (node.call) {
    return {
      message: `${node.address} uses the provider configuration ${text}, which it is not passed. Aliases are never inherited.`,
      fix: `Add providers = { ${text} = ${text} } to the call, with the right configuration on the right.`,
      at: node.call.block,
    };
  }
  return {
    message: `The provider configuration ${text} does not exist.`,
    fix: `Add a provider "${name}" block with alias = "${alias}", or correct the reference.`,
    at: usedAt,
  };
}

/** A module that is checked by itself gets the aliases that it lists in `configuration_aliases` from its callers. */
function isForCaller({ node, name, alias }: MissingProvider, graph: Graph): boolean {
  const isListed = node.module.requirements.get(name)?.aliases.some((each) => each.alias === alias) ?? false;
  return !node.call && isListed && graph.isReusableModule();
}

/** The aliases that something names and that do not exist, each at its first use. */
function missingAliases(graph: Graph): Problem[] {
  const firstUses = new Map<MissingProvider, Span | undefined>();
  const note = (node: ModuleNode, reference: ProviderReference | undefined): void => {
    const found = reference && graph.resolveProvider(node, reference);
    if (found && "node" in found && !firstUses.has(found)) firstUses.set(found, reference.at);
  };
  for (const node of graph.moduleTree()) {
    for (const { provider } of node.module.resources.values()) note(node, provider);
    for (const call of node.module.calls.values()) for (const { inParent } of call.providers) note(node, inParent);
  }
  for (const { node, provider, target } of graph.via === "block" ? graph.importBlocks() : []) {
    if (target?.module.length === 0) note(node, provider);
  }
  const flagged = graph.missingFlaggedProvider();
  if (flagged && !firstUses.has(flagged)) firstUses.set(flagged, undefined);
  return [...firstUses].flatMap(([missing, at]) => (isForCaller(missing, graph) ? [] : describeMissing(missing, at)));
}

/** OpenTofu's instances of a configuration that a resource picks and that do not exist. */
function missingKeys(graph: Graph): Problem[] {
  if (!graph.moduleTree().some(({ module }) => module.providers.some(({ repetition }) => repetition))) return [];
  const users = groupBy([...graph.resources(), ...graph.dataSources()], ({ provider }) => provider);
  return [...users].flatMap(([provider, [first]]) => {
    const keys = provider.key === undefined ? undefined : provider.keys();
    if (!keys || keys.includes(provider.key)) return [];
    return {
      message: `${first.address} is to be managed by ${provider.name}, which does not exist.`,
      fix: `Use one of its keys: ${keys.slice(0, MOST_KEYS).map(formatKey).join(", ")}.`,
      at: first.at("provider") ?? first.declaredAt,
    };
  });
}

/** 0.11 configures the default of each provider that has a resource, even where only aliases are used. */
function unusedDefaults(graph: Graph): Problem[] {
  const { engine, via } = graph;
  if (via !== "command" || engine.has("commandEvaluatesState")) return [];
  const used = new Set([...graph.resources(), ...graph.dataSources()].map(({ provider }) => provider));
  const unused = graph.providersInUse().filter((each) => each.address && !each.declaredAt && !used.has(each));
  return unused.flatMap((provider) => {
    const scopes = Object.entries(provider.declaration?.scopes ?? {});
    const [name] = scopes.find(([each, { required }]) => required && provider.scope(each).kind === "unknown") ?? [];
    if (name === undefined) return [];
    return {
      message: `${engine.name} configures the default provider ${provider.name} although only aliases are used, and it has no ${name}. The command asks for one, or stops under -input=false.`,
      fix: `Add a provider "${provider.name}" block without an alias, and with a ${name}.`,
    };
  });
}

function findMissingProviders(graph: Graph): Problem[] {
  if (!graph.hasImports) return [];
  const ofCalls = graph.moduleTree().flatMap((node) => passedProviderProblems(node, graph));
  const places = new Set(ofCalls.map(({ at }) => at));
  const aliases = missingAliases(graph).filter(({ at }) => !places.has(at));
  const problems = [
    ...ofCalls,
    ...aliases,
    ...missingKeys(graph),
    ...unusedDefaults(graph),
    ...importsUnderOtherSource(graph),
  ];

  // A file that is out of sight, or that does not parse, may hold the configuration.
  const { unseenFiles } = graph;
  if (!unseenFiles && graph.moduleTree().every(({ module }) => module.diagnostics.length === 0)) return problems;
  return problems.map((problem) => ({
    ...problem,
    severity: "unchecked",
    message: `In the files that could be read: ${problem.message}`,
    fix: unseenFiles?.settle ?? problem.fix,
  }));
}

/** A provider configuration does not exist, or is not passed down. */
export const providerMissing = defineRule({
  name: "provider-missing",
  severity: "error",
  summary: "A resource's provider configuration does not exist",
  concerns: "provider",
  why: "A module inherits only default provider configurations. An alias must be declared, and passed to each module that uses it, or the engine stops before any import.",
  fix: "Declare the configuration, or pass it down.",
  example: `resource "aws_cloudwatch_log_group" "app" {
  provider = aws.west
  name     = "app"
}

import {
  to = aws_cloudwatch_log_group.app
  id = "app"
}`,
  graph: findMissingProviders,
  logs: providerMissingLogs,
  behind: ["core/non-existent-object", { from: "provider" }],
  inRuns: { stopsCommand: "with-any-address" },
});
