import { absent, derive, known } from "../model/fact.js";
import { unseen } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Value } from "../value/value.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";
import { valueOfFact } from "./facts.js";
import type { World } from "./world.js";

/**
 * An argument under `ignore_changes` is what the object has, and not what is written, once the object is in state or
 * being imported. Undefined where what is written holds.
 */
export function ignoredArgument(world: World, instance: ResourceInstance, name: string): Value | undefined {
  const { set, address } = instance;
  if (set.config.block.blocks.length === 0 || !ignoresChanges(set.config, name) || !instance.body.place(name))
    return undefined;
  const stored = world.state().get(address);
  if (stored) return storedAttribute(stored, name);
  const block = world.blocks.into(instance);
  if (typeof block === "string") return undefined;

  const grammar = world.declarationOf(set)?.id;
  const inId = derive(block.knownId(), (id) => {
    const parts = Object.entries(grammar?.parse(id) ?? {});
    const value = parts.find(([part]) => (grammar?.parts[part]?.argument ?? part) === name)?.[1];
    return value === undefined ? absent : known(value);
  });
  return (
    valueOfFact(inId) ?? unseen(`${address}.${name} is under ignore_changes, so it is what the imported object has`)
  );
}
