import { defineRule, type Problem, type LogSignature } from "../pack/rule.js";
import { importsUnderOtherSource } from "./other-source.js";
import { says } from "./says.js";
import type { Graph } from "../model/graph.js";
import { formatKey } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { providerBlockOf, providerKey, providerPassedTo, shortSourceOf } from "../config/provider-names.js";
import { formatProviderReference, type ProviderName, type ProviderReference } from "../config/provider-reference.js";
import type { MissingProvider } from "../model/provider-config.js";
import { groupBy } from "../source/group-by.js";
import type { Span } from "../source/span.js";

const MOST_KEYS = 8;

const isRepeated = (node: ModuleNode | undefined): boolean =>
  node !== undefined && (node.call?.repetition !== undefined || isRepeated(node.parent));

const ownBlock = ({ module }: ModuleNode, name: ProviderName) => providerBlockOf(module, providerKey(module, name));

const isConfiguredOrPassed = (node: ModuleNode, name: ProviderName): boolean =>
  Boolean(ownBlock(node, name) ?? providerPassedTo(node, providerKey(node.module, name)));

/** A call can pass on only what its own module configures or is passed. What it inherits or implies is not enough. */
function undeclaredDefault(node: ModuleNode, { engine }: Graph): Problem | undefined {
  const { module, parent, address } = node;
  const isRequired = (name: string): boolean =>
    !parent &&
    [...module.requirements.keys()].some((each) => shortSourceOf(module, each) === shortSourceOf(module, name)) &&
    engine.has("requirementDeclaresProvider");
  const handedOn = [...module.calls.values()].flatMap((call) => call.providers.map(({ inParent }) => inParent));
  const first = handedOn.find(
    (each) => each.alias === undefined && !isConfiguredOrPassed(node, each) && !isRequired(each.name),
  );
  if (!first || !engine.has("passesOnlyDeclaredProviders")) return undefined;
  const { name, at } = first;
  const reason = parent ? `${address} only inherits it` : "the root module does not declare it";
  const fix = parent
    ? `Add providers = { ${name} = ${name} } to the call of ${address}.`
    : `Add a provider "${name}" block.`;
  return { message: `The call passes the provider ${name}, which the engine reports as missing: ${reason}.`, fix, at };
}

const aliasesNotPassed = (node: ModuleNode): Problem[] =>
  [...node.module.requirements.values()]
    .flatMap(({ aliases }) => aliases)
    .filter((alias) => node.call && !isConfiguredOrPassed(node, alias))
    .map(formatProviderReference)
    .map((name) => ({
      message: `${node.address} lists ${name} in configuration_aliases, and the call does not pass it.`,
      fix: `Add providers = { ${name} = ${name} } to the call, with the right configuration on the right.`,
      at: node.call?.block,
    }));

/** What is wrong with one entry of a call's `providers` map, on the side of the called module. */
function wronglyPassed(node: ModuleNode, inChild: ProviderReference, { engine }: Graph): Problem | undefined {
  const own = ownBlock(node, inChild);
  const name = formatProviderReference(inChild);
  if (own && !own.empty && engine.has("refusesProviderOverride")) {
    return {
      message: `${node.address} configures ${name} itself, so it cannot be passed one.`,
      fix: "Drop the module's provider block, or this entry.",
      at: inChild.at,
    };
  }
  if (own || inChild.alias === undefined || !engine.has("refusesUndeclaredAlias")) return undefined;
  const resources = [...node.module.resources.values()];
  if (!resources.some(({ provider }) => provider && formatProviderReference(provider) === name)) return undefined;
  return {
    message: `${node.address} is passed ${name} and does not declare it, which ${engine.name} requires.`,
    fix: `Add provider "${inChild.name}" { alias = "${inChild.alias}" } to the module.`,
    at: inChild.at,
  };
}

function configuredInRepeatedModule(node: ModuleNode, { engine }: Graph): Problem | undefined {
  const own = node.module.providers.find(({ empty }) => !empty);
  if (!own || !isRepeated(node) || !engine.has("moduleRepetition")) return undefined;
  return {
    message: `${node.address} configures a provider itself, so neither it nor a module above it can have count or for_each.`,
    fix: "Configure the provider in the root module and pass it down.",
    at: own.block,
  };
}

const callProblems = (node: ModuleNode, graph: Graph): Problem[] =>
  [
    ...aliasesNotPassed(node),
    ...(node.call?.providers ?? []).map(({ inChild }) => wronglyPassed(node, inChild, graph)),
    configuredInRepeatedModule(node, graph),
    undeclaredDefault(node, graph),
  ].filter((problem) => problem !== undefined);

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
  return [...firstUses].map(([missing, at]) => describeMissing(missing, at));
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
  const ofCalls = graph.moduleTree().flatMap((node) => callProblems(node, graph));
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

/** A provider configuration that does not exist, or is not passed down. */
const logs: readonly LogSignature[] = [
  says(
    /^Provider configuration not present\b/,
    "The provider configuration that a resource names does not exist in its module. A module inherits no alias.",
    "Declare the provider block, or pass it in the module call's `providers` and list it in the module's configuration_aliases.",
  ),
  says(/^Provider instance not present\b/, "The resource's `provider` has a key that the provider's for_each lacks."),
  says(
    /^Missing required provider configuration\b/,
    "A module lists a configuration alias that its call does not pass.",
    "Add it to the call's `providers`.",
  ),
  says(
    /^missing provider (?:\S{0,200}\.)?provider|configuration for \S{1,200} is not present|provider (?:alias must be defined by the module|\S{1,200} couldn't be found)/,
    "A module call or a resource names a provider configuration that does not exist.",
    "Declare the provider block with that alias.",
  ),
  says(
    /^Cannot override provider configuration\b/,
    "A module call passes a provider to a module that configures its own.",
    "Remove the provider block from the module.",
  ),
  says(
    /^Module (?:is incompatible with count|does not support (?:count|for_each|depends_on))/,
    "A module with its own provider block cannot have count, for_each or depends_on.",
    "Move the provider block to the root module, and pass it down.",
  ),
  {
    text: /^Missing required argument The argument "(\w{1,80})" is required, but was not set/,
    explain: ({ block }, _context, [, name = ""]) =>
      block === undefined && {
        message: `A provider has no default configuration, so the engine used an empty one, which lacks ${name}.`,
        fix: "Give the resource a `provider` argument that names an alias, or add a default provider block.",
        likely: true,
      },
  },
  {
    text: /^Invalid provider configuration Provider "([\w./-]{1,200})" requires explicit configuration/,
    explain: (_event, _context, [, name = ""]) => ({
      message: `There is no default configuration for ${name}, so the engine used an empty one.`,
      fix: "Give the resource a `provider` argument that names an alias, or add a default provider block.",
    }),
  },
];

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
  logs,
  behind: ["core/non-existent-object", { from: "provider" }],
  inRuns: { stopsCommand: "with-any-address" },
});
