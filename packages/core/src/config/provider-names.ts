import { remember } from "../source/once.js";
import { shortSource } from "./lock-file.js";
import type { ModuleNode } from "./module-tree.js";
import type { Module, ProviderBlock, ResourceBlock } from "./module.js";
import type { ProviderName, ProviderReference } from "./provider-reference.js";

/** The source address of the provider that is part of the engine. */
const BUILT_IN_SOURCE = "terraform.io/builtin/terraform";

/** The source address that a local name stands for, with its host where that is written. */
export const sourceOf = (module: Module, name: string): string =>
  module.requirements.get(name)?.source ?? (name === "terraform" ? BUILT_IN_SOURCE : `hashicorp/${name.toLowerCase()}`);

/** The same without the registry's host, as packs and `ProviderConfig` spell it. */
export const shortSourceOf = (module: Module, name: string): string => shortSource(sourceOf(module, name));

function prefixOf(type: string): string {
  const end = type.indexOf("_");
  return end < 0 ? type : type.slice(0, end);
}

/** The configuration that a resource names, or that its type implies. */
export const providerNameOf = ({
  provider,
  type,
}: Pick<ResourceBlock, "type"> & Partial<ResourceBlock>): ProviderName =>
  provider ?? { name: prefixOf(type), alias: undefined };

/** Configurations are matched by source address and alias, never by local name. */
export const providerKey = (module: Module, { name, alias }: ProviderName): string =>
  `${shortSourceOf(module, name)} ${alias ?? ""}`;

const blocksByKey = new WeakMap<Module, Map<string, ProviderBlock>>();

/** The block that a module itself has for a configuration, by its `providerKey`. */
export function providerBlockOf(module: Module, key: string): ProviderBlock | undefined {
  const index = () => new Map(module.providers.map((block) => [providerKey(module, block), block]));
  return remember(blocksByKey, module, index).get(key);
}

/** What the call's `providers` map passes to a module for a configuration, by its `providerKey`. */
export const providerPassedTo = ({ call, module }: ModuleNode, key: string): ProviderReference | undefined =>
  call?.providers.find(({ inChild }) => providerKey(module, inChild) === key)?.inParent;
