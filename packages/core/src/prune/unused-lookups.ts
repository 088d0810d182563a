import { nested } from "../config/body.js";
import type { ModuleFile } from "../config/module.js";
import { referentOf } from "../run/resolve-reference.js";
import { groupBy } from "../source/group-by.js";
import { expressionsOf, referencesIn } from "../syntax/references.js";
import type { Attribute, Block } from "../syntax/tree.js";
import { placeKey } from "./judge-block.js";

/** A top-level block or a local, with the data sources and locals that it refers to. */
interface Declared {
  readonly item: Attribute | Block;
  /** Only data sources and locals have one. */
  readonly address: string | undefined;
  readonly uses: ReadonlySet<string>;
}

/** A data source or a local that nothing needs any more. */
export interface Unused {
  readonly item: Attribute | Block;
  readonly address: string;
}

function declare(item: Attribute | Block, address: string | undefined): Declared {
  const expressions = "labels" in item ? expressionsOf(item) : [item.expression];
  const referents = expressions.flatMap(referencesIn).map(referentOf);
  return {
    item,
    address,
    uses: new Set(referents.map(({ kind, name }) => (kind === "local" ? `local.${name}` : name))),
  };
}

function declaredIn(block: Block): Declared[] {
  if (block.type === "locals") return block.attributes.map((local) => declare(local, `local.${local.name}`));
  return [declare(block, block.type === "data" ? `data.${block.labels.join(".")}` : undefined)];
}

/** A data source with conditions guards every plan, whoever refers to it. */
const isGuard = (item: Attribute | Block): boolean => "labels" in item && nested(item, "lifecycle") !== undefined;

/**
 * The data sources and locals that only some import blocks need, directly or through each other. One that nothing
 * needed before is not ours to remove.
 */
export function unusedLookups(
  files: readonly ModuleFile[],
  imports: readonly Block[],
  mayGo: (unused: Unused) => boolean,
): Unused[] {
  const declared = files.flatMap(({ body }) => body.blocks.flatMap(declaredIn));
  const byAddress = groupBy(declared, ({ address }) => address);
  const users = new Map<string, number>();
  for (const { uses } of declared) for (const address of uses) users.set(address, (users.get(address) ?? 0) + 1);

  const places = new Set(imports.map(placeKey));
  const leaving = declared.filter(({ item }) => places.has(placeKey(item)));
  const unused: Unused[] = [];
  for (const { uses } of leaving) {
    for (const address of uses) {
      const remaining = (users.get(address) ?? 0) - 1;
      users.set(address, remaining);
      // An override file that declares it again would be left without its base.
      const [only, override] = byAddress.get(address) ?? [];
      if (remaining > 0 || !only || override || isGuard(only.item) || !mayGo({ item: only.item, address })) continue;
      unused.push({ item: only.item, address });
      leaving.push(only);
    }
  }
  return unused;
}
