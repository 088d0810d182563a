import type { Problem } from "../pack/rule.js";
import type { Graph } from "../model/graph.js";
import type { ModuleNode } from "../config/module-tree.js";
import { providerBlockOf, providerKey, providerPassedTo, shortSourceOf } from "../config/provider-names.js";
import { formatProviderReference, type ProviderName, type ProviderReference } from "../config/provider-reference.js";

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

/** What is wrong with the provider configurations that a module is passed, and with those that it passes on. */
export const passedProviderProblems = (node: ModuleNode, graph: Graph): Problem[] =>
  [
    ...aliasesNotPassed(node),
    ...(node.call?.providers ?? []).map(({ inChild }) => wronglyPassed(node, inChild, graph)),
    configuredInRepeatedModule(node, graph),
    undeclaredDefault(node, graph),
  ].filter((problem) => problem !== undefined);
