import { formatAddress, resourceName, within, type InstanceKey } from "../../address/address.js";
import type { ModuleNode } from "../../config/module-tree.js";
import type { Repeatable } from "../../config/module.js";
import { groupBy } from "../../source/group-by.js";
import type { StoredInstance } from "../../state/state.js";

/** A resource block or module call of the old configuration that loses all of its instances, or some. */
export interface Departure {
  /** Without instance keys. */
  readonly address: string;
  /** Within its module: `aws_vpc.main` or `module.network`. */
  readonly name: string;
  readonly isCall: boolean;
  /** The module that declares it. Undefined where that is out of sight. */
  readonly node: ModuleNode | undefined;
  /** Undefined where its module is out of sight, or no longer has it. */
  readonly declared: Repeatable | undefined;
  /** The objects that leave with it. */
  readonly objects: readonly [StoredInstance, ...StoredInstance[]];
  /** The addresses of its instances that leave. */
  readonly instances: readonly string[];
  /** Undefined where all instances leave. */
  readonly keys: { readonly leaving: readonly InstanceKey[]; readonly staying: readonly InstanceKey[] } | undefined;
  /** Whether a call on the way to it has `count` or `for_each`, so that one edit serves several instances. */
  readonly isInRepeatedModule: boolean;
}

/** The part of an object's address that lies in the module at some depth: a call, or the resource itself. */
function stepAt({ address }: StoredInstance, depth: number) {
  const call = address.module[depth];
  if (!call) return { name: resourceName(address.resource), key: address.resource.key, through: address };
  return { name: `module.${call.name}`, key: call.key, through: { module: address.module.slice(0, depth + 1) } };
}

/**
 * The outermost blocks and instances of which every object leaves. A whole call goes before the resources in its
 * module, since other calls may share that module.
 */
export function findDepartures(
  objects: readonly StoredInstance[],
  leaves: (object: StoredInstance) => boolean,
  node: ModuleNode | undefined,
  module = "",
  depth = 0,
): Departure[] {
  const departures: Departure[] = [];
  for (const [name, group] of groupBy(objects, (object) => stepAt(object, depth).name)) {
    if (!group.some(leaves)) continue;
    const address = within(module, name);
    const call = group[0].address.module[depth];
    const instances = [...groupBy(group, (object) => formatAddress(stepAt(object, depth).through))];
    const leaving = instances.filter(([, held]) => held.every(leaves));
    const staying = instances.filter(([, held]) => !held.every(leaves));
    const keysOf = (some: typeof instances) => some.map(([, [object]]) => stepAt(object, depth).key);

    const [first, ...others] = leaving.flatMap(([, held]) => held);
    if (first) {
      departures.push({
        address,
        name,
        isCall: call !== undefined,
        node,
        declared: call ? node?.module.calls.get(call.name) : node?.module.resources.get(name),
        objects: [first, ...others],
        instances: leaving.map(([instance]) => instance),
        keys: staying.length === 0 ? undefined : { leaving: keysOf(leaving), staying: keysOf(staying) },
        isInRepeatedModule: first.address.module.slice(0, depth).some(({ key }) => key !== undefined),
      });
    }
    if (!call) continue;
    const inside = staying.flatMap(([, held]) => held);
    for (const each of findDepartures(inside, leaves, node?.children.get(call.name), address, depth + 1))
      departures.push(each);
  }
  return departures;
}
