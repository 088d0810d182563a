import { staticAddress } from "../address/address.js";
import { quoteCommand, type Shell } from "../address/shell.js";
import { groupBy } from "../source/group-by.js";
import type { StoredInstance } from "../state/state.js";
import type { Engine } from "../version/engine.js";
import { writeBlocks } from "./write-hcl.js";

/** What makes the old configuration let go of the objects that moved, without destroying them. */
export interface OldSide {
  /** `removed` blocks, to stand in place of the resource blocks. */
  readonly hcl: string;
  /** `state rm` commands, where a block cannot do it. */
  readonly commands: readonly string[];
  /** The addresses that the chosen shell cannot pass. */
  readonly unquotable: readonly string[];
}

/** A `removed` block takes no instance key, so it serves only where every instance of a resource moves. */
export function oldSide(
  all: readonly StoredInstance[],
  moved: ReadonlySet<StoredInstance | undefined>,
  engine: Engine,
  shell: Shell,
): OldSide {
  const groups = [...groupBy(all, ({ address }) => staticAddress(address))];
  const isWhole = ([, instances]: (typeof groups)[number]): boolean =>
    engine.has("removedBlocks") && instances.every((each) => moved.has(each));
  // Before 1.10 OpenTofu has no lifecycle block here, and always forgets.
  const blocks = engine.has("removedLifecycle")
    ? [{ header: "lifecycle", arguments: [["destroy", "false"] as const] }]
    : [];
  const singly = groups
    .filter((group) => !isWhole(group))
    .flatMap(([, instances]) => instances.filter((each) => moved.has(each)));
  const commands = singly.map(({ text }) => quoteCommand([engine.command, "state", "rm", text], shell));
  return {
    hcl: writeBlocks(
      groups.filter(isWhole).map(([address]) => ({ header: "removed", arguments: [["from", address]], blocks })),
    ),
    commands: commands.filter((command) => command !== undefined),
    unquotable: singly.filter((_, index) => commands[index] === undefined).map(({ text }) => text),
  };
}
