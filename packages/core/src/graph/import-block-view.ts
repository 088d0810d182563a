import type { Address } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ProviderReference } from "../config/provider-reference.js";
import type { ImportBlock, WrittenImport } from "../model/declarations.js";
import type { ImportRequest } from "../model/import-request.js";
import type { Block, Expression } from "../syntax/tree.js";
import { findMissing } from "../imports/find-target.js";
import { blockRequests, type Planned } from "./requests.js";
import { needsTarget, refersToTargetsName } from "../imports/self-reference.js";
import type { Analysis } from "../analysis/analysis.js";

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
  readonly #analysis: Analysis;
  readonly #written: WrittenImport;
  #planned: Planned[] | undefined;

  constructor(analysis: Analysis, written: WrittenImport) {
    this.#analysis = analysis;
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
    return this.#analysis.blocks.isHonoured(this.#written);
  }

  planned(): readonly Planned[] {
    return (this.#planned ??= this.#analysis.via === "block" ? blockRequests(this.#analysis, this.#written) : []);
  }

  requests(): readonly ImportRequest[] {
    return this.planned().map(({ request }) => request);
  }

  missingTarget(): ReturnType<ImportBlock["missingTarget"]> {
    // Addresses are looked up from the root module.
    const found = this.target && !this.node.parent ? findMissing(this.#analysis, this.target) : undefined;
    return found?.kind === "missing" ? found : undefined;
  }

  needsTarget(expression: Expression | undefined): boolean {
    return needsTarget(this.#analysis, this.#written, expression);
  }

  refersToTargetsName(expression: Expression | undefined): boolean {
    return refersToTargetsName(this.#written, expression);
  }
}
