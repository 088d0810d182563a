import { within } from "../address/address.js";
import { shortSource } from "../config/lock-file.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { Module, ProviderBlock, ResourceBlock } from "../config/module.js";
import { formatProviderReference, type ProviderReference } from "../config/provider-reference.js";
import type { Inputs } from "../load/inputs.js";
import type { Fault } from "../model/fault.js";
import type { Link } from "../model/provider-config.js";
import { BUILT_IN_SOURCE } from "../pack/built-in-provider.js";
import { remember } from "../source/once.js";
import type { Expression } from "../syntax/tree.js";

/** The provider configuration that a name stands for in a module, and the way to it. */
export interface Resolution {
  /** The module that holds the block; the root for an implied configuration. */
  readonly node: ModuleNode;
  readonly block: ProviderBlock | undefined;
  /** The source address, with its host where that is written. */
  readonly source: string;
  readonly name: string;
  readonly alias: string | undefined;
  readonly links: readonly Link[];
  /** OpenTofu's instance key, where the `providers` map of the call to this node picks one. */
  readonly picked?: { readonly node: ModuleNode; readonly expression: Expression } | undefined;
  /** Why there is no such configuration. */
  readonly missing?: Pick<Fault, "message" | "fix" | "at"> | undefined;
}

type Name = Pick<ProviderReference, "name" | "alias">;

/** The source address that a local name stands for. */
export const sourceOf = (module: Module, name: string): string =>
  module.requirements.get(name)?.source ?? (name === "terraform" ? BUILT_IN_SOURCE : `hashicorp/${name.toLowerCase()}`);

/** The configuration that a resource names, or that its type implies. */
export const providerNameOf = ({ provider, type }: Pick<ResourceBlock, "type"> & Partial<ResourceBlock>): Name =>
  provider ?? { name: type.split("_", 1)[0] ?? type, alias: undefined };

/** Configurations are matched by source address and alias, never by local name. */
const keyIn = (module: Module, { name, alias }: Name): string =>
  `${shortSource(sourceOf(module, name))} ${alias ?? ""}`;

/** Follows aliases, `providers` maps and inheritance through the module tree. */
export class ProviderResolver {
  private readonly resolved = new Map<ModuleNode, Map<string, Resolution>>();
  private readonly blocks = new Map<Module, Map<string, ProviderBlock>>();

  constructor(private readonly inputs: Inputs) {}

  /** The configuration that a name stands for in a module. */
  resolve(node: ModuleNode, name: Name): Resolution {
    return this.find(node, keyIn(node.module, name), sourceOf(node.module, name.name), name);
  }

  /** The block that a module itself has for a name. */
  ownBlock(module: Module, name: Name): ProviderBlock | undefined {
    return this.blocksOf(module).get(keyIn(module, name));
  }

  /** The entry of the call's `providers` map for a name of the child. */
  passed(node: ModuleNode, name: Name): ProviderReference | undefined {
    return this.entry(node, keyIn(node.module, name));
  }

  private entry({ call, module }: ModuleNode, key: string): ProviderReference | undefined {
    return call?.providers.find(({ inChild }) => keyIn(module, inChild) === key)?.inParent;
  }

  private blocksOf(module: Module): Map<string, ProviderBlock> {
    return remember(this.blocks, module, () => new Map(module.providers.map((block) => [keyIn(module, block), block])));
  }

  private find(node: ModuleNode, key: string, source: string, name: Name): Resolution {
    const known = remember(this.resolved, node, () => new Map<string, Resolution>());
    return remember(known, key, () => this.search(node, key, source, name));
  }

  private search(node: ModuleNode, key: string, source: string, name: Name): Resolution {
    const { engine } = this.inputs;
    const block = this.blocksOf(node.module).get(key);
    const passed = this.entry(node, key);
    const text = formatProviderReference(block ?? name);
    const after = (link: Link, outer: Resolution): Resolution => ({ ...outer, links: [link, ...outer.links] });

    if (passed && node.parent && (!block || block.empty || !engine.has("refusesProviderOverride"))) {
      const outer = this.resolve(node.parent, passed);
      const link = { text: `${node.address} is passed ${formatProviderReference(passed)} as ${text}`, at: passed.at };
      return { ...after(link, outer), picked: passed.key ? { node, expression: passed.key } : outer.picked };
    }
    const here = { node, block, source, name: block?.name ?? name.name, alias: name.alias };
    if (block) {
      const shadows = block.empty && node.parent ? ", which is empty, is passed nothing, and hides the parent's" : "";
      return {
        ...here,
        links: [{ text: `${within(node.address, "provider")} ${text} is configured here${shadows}`, at: block.block }],
      };
    }
    if (node.parent && (name.alias === undefined || engine.has("inheritsAliases"))) {
      return after(
        { text: `${node.address} inherits ${text}`, at: node.call?.block },
        this.find(node.parent, key, source, name),
      );
    }
    if (name.alias === undefined)
      return { ...here, links: [{ text: `no block configures ${text}, so an empty configuration is implied` }] };

    const missing = node.call
      ? {
          message: `${node.address} uses the provider configuration ${text}, which it is not passed. Aliases are never inherited.`,
          fix: `Add providers = { ${text} = ${text} } to the call, with the right configuration on the right.`,
          at: node.call.block,
        }
      : {
          message: `The provider configuration ${text} does not exist.`,
          fix: `Add a provider "${name.name}" block with alias = "${name.alias}", or correct the reference.`,
        };
    return { ...here, links: [], missing };
  }
}
