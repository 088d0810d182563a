import type { Address } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderReference } from "../config/provider-reference.js";
import type { ImportBlock, WrittenImport } from "../model/declarations.js";
import type { ImportRequest } from "../model/import-request.js";
import type { Block, Expression } from "../syntax/tree.js";
import { findMissing } from "./find-target.js";
import { blockRequests, type Planned } from "./requests.js";
import { needsTarget, refersToTargetsName } from "./self-reference.js";
import type { World } from "./world.js";

/** The public view of an import block. */
export class ImportBlockView implements ImportBlock {
  readonly node: ModuleNode;
  readonly block: Block;
  readonly to: Expression | undefined;
  readonly id: Expression | undefined;
  readonly identity: Expression | undefined;
  readonly forEach: Expression | undefined;
  readonly provider: ProviderReference | undefined;
  readonly target: Address | undefined;
  readonly computedKey: Expression | undefined;
  readonly #world: World;
  readonly #written: WrittenImport;
  #planned: Planned[] | undefined;

  constructor(world: World, written: WrittenImport) {
    this.#world = world;
    this.#written = written;
    this.node = written.node;
    this.block = written.block;
    this.to = written.to;
    this.id = written.id;
    this.identity = written.identity;
    this.forEach = written.forEach;
    this.provider = written.provider;
    this.target = written.target;
    this.computedKey = written.computedKey;
  }

  get isHonoured(): boolean {
    return this.#world.blocks.isHonoured(this.#written);
  }

  planned(): readonly Planned[] {
    return (this.#planned ??= this.#world.via === "block" ? blockRequests(this.#world, this.#written) : []);
  }

  requests(): readonly ImportRequest[] {
    return this.planned().map(({ request }) => request);
  }

  missingTarget(): ReturnType<ImportBlock["missingTarget"]> {
    // Addresses are looked up from the root module.
    const found = this.target && !this.node.parent ? findMissing(this.#world, this.target) : undefined;
    return found?.kind === "missing" ? found : undefined;
  }

  needsTarget(expression: Expression | undefined): boolean {
    return needsTarget(this.#world, this.#written, expression);
  }

  refersToTargetsName(expression: Expression | undefined): boolean {
    return refersToTargetsName(this.#written, expression);
  }
}
