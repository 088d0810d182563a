import type { TypeRow } from "@tfcustoms/core/kit";
import { unlessEmpty } from "../update/recordings.js";
import { isNeverRead, isStateOnly, type Lifecycle } from "./go-source.js";
import type { Attribute, Block, Defaults, Values } from "./schema.js";

/** What is known of one type's arguments before its source is read. */
export interface KnownArguments {
  readonly block: Block;
  readonly forceNew: readonly string[] | undefined;
  /** The arguments that a real plan replaces the object for, where state and configuration both leave them out. */
  readonly forcedWhenUnset: Defaults;
  /** Undefined where the source cannot be followed. */
  readonly lifecycle: Lifecycle | undefined;
  /** What the real importer stores, where it can be asked. Its source alone may set what it never does. */
  readonly imported?: Values | undefined;
  /** The names of arguments that are known to be harmless, whatever the source seems to say. */
  readonly steering: readonly string[];
}

/** A provider sends tags and write-only arguments from outside a type's own functions. */
const SENT_ELSEWHERE = /^(?:labels|annotations|tags|\w+_tags|\w+_wo)$/;

function isHarmless({ name, optional, computed, sensitive }: Attribute, known: KnownArguments): boolean {
  // A secret that differs is always worth a look.
  if (!optional || sensitive || known.forceNew?.includes(name)) return false;
  if (known.steering.includes(name)) return true;
  return !computed && !SENT_ELSEWHERE.test(name) && known.lifecycle !== undefined && isStateOnly(known.lifecycle, name);
}

/** Works out which of a type's arguments differ after every import: harmlessly, or so that the object is replaced. */
export function argumentFacts(known: KnownArguments): Pick<TypeRow, "harmless" | "unreadDefaults"> {
  const { block, forcedWhenUnset, lifecycle, imported } = known;
  const harmless = block.attributes.filter((attribute) => isHarmless(attribute, known)).map(({ name }) => name);
  const unread = Object.entries(forcedWhenUnset).filter(
    ([name]) => lifecycle && isNeverRead(lifecycle, name, imported),
  );
  return {
    harmless: unlessEmpty(harmless.sort()),
    unreadDefaults: unread.length > 0 ? Object.fromEntries(unread.sort()) : undefined,
  };
}
