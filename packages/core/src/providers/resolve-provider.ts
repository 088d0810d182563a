import { within } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderBlock } from "../config/module.js";
import { providerBlockOf, providerKey, providerPassedTo, sourceOf } from "../config/provider-names.js";
import { formatProviderReference, type ProviderName } from "../config/provider-reference.js";
import type { Inputs } from "../load/inputs.js";
import type { Link, MissingProvider } from "../model/provider-config.js";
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
  /** Set where there is no such configuration. */
  readonly missing?: MissingProvider | undefined;
}

/** Follows aliases, `providers` maps and inheritance through the module tree. */
export class ProviderResolver {
  private readonly byLocalName = new Map<ModuleNode, Map<string, Resolution>>();
  private readonly resolved = new Map<ModuleNode, Map<string, Resolution>>();

  constructor(private readonly inputs: Inputs) {}

  /** The configuration that a name stands for in a module. */
  resolve(node: ModuleNode, name: ProviderName): Resolution {
    const known = remember(this.byLocalName, node, () => new Map<string, Resolution>());
    return remember(known, formatProviderReference(name), () =>
      this.find(node, providerKey(node.module, name), sourceOf(node.module, name.name), name),
    );
  }

  private find(node: ModuleNode, key: string, source: string, name: ProviderName): Resolution {
    const known = remember(this.resolved, node, () => new Map<string, Resolution>());
    return remember(known, key, () => this.search(node, key, source, name));
  }

  private search(node: ModuleNode, key: string, source: string, name: ProviderName): Resolution {
    const { engine } = this.inputs;
    const block = providerBlockOf(node.module, key);
    const passed = providerPassedTo(node, key);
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

    return { ...here, links: [], missing: { node, name: name.name, alias: name.alias } };
  }
}
