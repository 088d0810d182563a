import { staticAddress, within, type Address } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { once } from "../source/once.js";
import type { Engine } from "../version/engine.js";
import { applyMoves, Moves } from "./apply-moves.js";
import { StateIndex, type State } from "./state.js";

/** One state, as it is stored and as the configuration's `moved` and `removed` blocks change it. */
export class StateViews {
  constructor(
    private readonly state: State,
    private readonly nodes: readonly [ModuleNode, ...ModuleNode[]],
    private readonly engine: Engine,
    private readonly via: "block" | "command",
  ) {}

  readonly stored = once(() => new StateIndex(this.state.instances));
  readonly moves = once(() => new Moves(this.engine.has("movedBlocks") ? this.nodes : []));
  readonly moved = once(() => applyMoves(this.stored(), this.nodes[0], this.moves()));

  /** The state as the job meets it: the command ignores `moved` blocks. */
  current(): StateIndex {
    return this.via === "command" ? this.stored() : this.moved();
  }

  /** Whether a `removed` block lets the object at an address go without destroying it. */
  isForgotten(address: Address): boolean {
    const modules = address.module.map((_, index) => ({ module: address.module.slice(0, index + 1) }));
    return [address, ...modules].some((each) => this.forgotten().has(staticAddress(each)));
  }

  private readonly forgotten = once(() => {
    const removed = this.nodes.flatMap(({ address, module }) =>
      module.removals.flatMap(({ from, destroy }) => (destroy ? [] : within(address, staticAddress(from)))),
    );
    return new Set(removed);
  });
}
