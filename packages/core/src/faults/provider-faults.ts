import { formatKey } from "../address/address.js";
import { argument } from "../config/body.js";
import { shortSource } from "../config/lock-file.js";
import type { ModuleNode } from "../config/module-tree.js";
import {
  decodeProviderReference,
  formatProviderReference,
  type ProviderReference,
} from "../config/provider-reference.js";
import { flaggedProvider } from "../graph/command-provider.js";
import { providerNameOf, sourceOf, type Resolution } from "../graph/resolve-provider.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import { knownInstances } from "../run/expansion.js";
import type { Span } from "../source/span.js";

type Problem = Pick<Fault, "message" | "fix" | "at">;

const isRepeated = (node: ModuleNode | undefined): boolean =>
  node !== undefined && (node.call?.repetition !== undefined || isRepeated(node.parent));

/** A call can pass on only what its own module configures or is passed. What it inherits or implies is not enough. */
function undeclaredProblems({ providers: { resolver }, inputs: { engine } }: World, node: ModuleNode): Problem[] {
  if (!engine.has("passesOnlyDeclaredProviders")) return [];
  const { module, parent, address } = node;
  const isRequired = (name: string): boolean =>
    !parent &&
    engine.has("requirementDeclaresProvider") &&
    [...module.requirements.keys()].some(
      (each) => shortSource(sourceOf(module, each)) === shortSource(sourceOf(module, name)),
    );
  const isDeclared = (name: ProviderReference): boolean =>
    Boolean(resolver.ownBlock(module, name) ?? resolver.passed(node, name)) || isRequired(name.name);
  const handedOn = [...module.calls.values()].flatMap((call) => call.providers.map(({ inParent }) => inParent));
  const first = handedOn.find((each) => each.alias === undefined && !isDeclared(each));
  if (!first) return [];
  const { name, at } = first;
  const reason = parent ? `${address} only inherits it` : "the root module does not declare it";
  const fix = parent
    ? `Add providers = { ${name} = ${name} } to the call of ${address}.`
    : `Add a provider "${name}" block.`;
  return [
    { message: `The call passes the provider ${name}, which the engine reports as missing: ${reason}.`, fix, at },
  ];
}

/** What is wrong with the way a call passes providers to its module. */
function callProblems({ providers: { resolver }, inputs: { engine } }: World, node: ModuleNode): Problem[] {
  const { call, module, address } = node;
  if (!call) return [];
  const declared = [...module.requirements.values()].flatMap(({ aliases }) => aliases);
  const problems: Problem[] = declared
    .filter((alias) => !resolver.passed(node, alias) && !resolver.ownBlock(module, alias))
    .map(formatProviderReference)
    .map((name) => ({
      message: `${address} lists ${name} in configuration_aliases, and the call does not pass it.`,
      fix: `Add providers = { ${name} = ${name} } to the call, with the right configuration on the right.`,
      at: call.block,
    }));
  for (const { inChild } of call.providers) {
    const [own, name] = [resolver.ownBlock(module, inChild), formatProviderReference(inChild)];
    if (own && !own.empty && engine.has("refusesProviderOverride")) {
      problems.push({
        message: `${address} configures ${name} itself, so it cannot be passed one.`,
        fix: "Drop the module's provider block, or this entry.",
        at: inChild.at,
      });
    }
    const isUsed = [...module.resources.values()].some(
      ({ provider }) => provider && formatProviderReference(provider) === name,
    );
    if (!own && inChild.alias !== undefined && isUsed && engine.has("refusesUndeclaredAlias")) {
      const fix = `Add provider "${inChild.name}" { alias = "${inChild.alias}" } to the module.`;
      problems.push({
        message: `${address} is passed ${name} and does not declare it, which ${engine.name} requires.`,
        fix,
        at: inChild.at,
      });
    }
  }
  const own = module.providers.find(({ empty }) => !empty);
  if (own && isRepeated(node) && engine.has("moduleRepetition")) {
    const message = `${address} configures a provider itself, so neither it nor a module above it can have count or for_each.`;
    problems.push({ message, fix: "Configure the provider in the root module and pass it down.", at: own.block });
  }
  return problems;
}

/** OpenTofu's instances of a configuration that a resource picks and that do not exist. */
function keyProblems(world: World): Problem[] {
  const { providers, intent, inputs } = world;
  if (!inputs.nodes.some(({ module }) => module.providers.some(({ repetition }) => repetition))) return [];
  const instances = intent
    .modules()
    .flatMap((module) =>
      [...module.node.module.resources.keys()].flatMap((name) => knownInstances(module.resource(name)?.instances())),
    );
  const reported = new Set<unknown>();
  return instances.flatMap((instance) => {
    const provider = providers.of(instance);
    const { key } = provider.identity;
    if (key === undefined || reported.has(provider)) return [];
    reported.add(provider);
    const keys = providers.keysOf(provider.identity);
    if (!keys || keys.includes(key)) return [];
    const message = `${instance.address} is to be managed by ${provider.name}, which does not exist.`;
    return {
      message,
      fix: `Use one of its keys: ${keys.slice(0, 8).map(formatKey).join(", ")}.`,
      at: instance.set.config.provider?.at ?? instance.set.config.block,
    };
  });
}

/** 0.11 configures the default of each provider that has a resource, even where only aliases are used. */
function unusedDefaultProblems({ providers, inputs: { engine }, via }: World): Problem[] {
  if (via !== "command" || engine.has("commandEvaluatesState")) return [];
  const used = new Set(providers.expandAll(providers.used()));
  const unused = providers.defaults().filter((each) => !each.declaredAt && !used.has(each));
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

/** Provider configurations that are named and missing, or passed wrongly. Any of them stops the whole run. */
export function providerFaults(world: World): Fault[] {
  const { resolver } = world.providers;
  const { nodes, terragrunt } = world.inputs;
  const missing = new Map<NonNullable<Resolution["missing"]>, Problem>();
  const note = ({ missing: problem }: Resolution, at: Span | undefined): void => {
    if (problem && !missing.has(problem)) missing.set(problem, { ...problem, at: problem.at ?? at });
  };
  for (const node of nodes) {
    for (const resource of node.module.resources.values()) {
      if (resource.provider) note(resolver.resolve(node, providerNameOf(resource)), resource.provider.at);
    }
    for (const call of node.module.calls.values()) {
      for (const { inParent } of call.providers) note(resolver.resolve(node, inParent), inParent.at);
    }
  }
  for (const { node, block, target } of world.via === "block" ? world.blocks.all() : []) {
    const named = decodeProviderReference(argument(block, "provider"));
    if (named && target?.module.length === 0) note(resolver.resolve(node, named), named.at);
  }
  const flagged = flaggedProvider(world);
  if (flagged) note(flagged, undefined);
  const ofCalls = nodes.flatMap((node) => [...callProblems(world, node), ...undeclaredProblems(world, node)]);
  const places = new Set(ofCalls.map(({ at }) => at));
  const unchecked = terragrunt || nodes.some(({ module }) => module.diagnostics.length > 0);
  return [
    ...ofCalls,
    ...[...missing.values()].filter(({ at }) => !places.has(at)),
    ...keyProblems(world),
    ...unusedDefaultProblems(world),
  ].map((problem) => ({
    ...problem,
    kind: "provider",
    unchecked,
    fix: terragrunt ? "Terragrunt may write it: check the folder in .terragrunt-cache." : problem.fix,
  }));
}
