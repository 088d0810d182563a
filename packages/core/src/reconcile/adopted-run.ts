import { analyse } from "../analysis/analyse.js";
import type { Inputs } from "../load/inputs.js";
import { unseen } from "../run/causes.js";
import { collect } from "../run/expansion.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Run, Viewpoint } from "../run/run.js";
import type { Plan } from "../state/parse-plan.js";
import type { StoredInstance } from "../state/state.js";
import { firstUnknown } from "../value/inspect.js";
import { withMarks, type Value } from "../value/value.js";
import { configuredAttribute, ignoresChanges, storedAttribute } from "../viewpoints/attribute-values.js";

/** Marks a value that comes from another object. To write a literal in its place would lose the dependency. */
export const FROM_OBJECT = 8;

/** By address, the objects and data sources as a plan found them. */
export function objectsOf(plan: Plan): Map<string, StoredInstance> {
  const objects = new Map(plan.priorState.instances.map((instance) => [instance.text, instance]));
  for (const [address, { before }] of plan.changes) if (before) objects.set(address, before);
  return objects;
}

/** Sees every object as it is now, and none as replaced. An argument that is written still has its written value. */
function adoptedViewpoint(objects: ReadonlyMap<string, StoredInstance>): Viewpoint {
  const attribute = (instance: ResourceInstance, name: string): Value => {
    const stored = storedAttribute(objects.get(instance.address), name);
    const written = ignoresChanges(instance.set.config, name) ? undefined : configuredAttribute(instance, name);
    // Only the provider knows the shape of a nested block, and the object shows it.
    const value = written && !firstUnknown(written) ? written : (stored ?? written);
    return withMarks(value ?? unseen(`${instance.address}.${name} is not in the plan`), FROM_OBJECT);
  };
  const objectOf = (instance: ResourceInstance): Value =>
    instance.object(attribute, () => unseen(`only the provider knows all the attributes of ${instance.address}`));
  return { via: "block", isCommand: false, resource: (set) => collect(set.config, set.instances(), objectOf) };
}

/** Evaluates a configuration among some objects. The variables of `plan` keep their values whatever the files say. */
export function adoptedRun(inputs: Inputs, objects: ReadonlyMap<string, StoredInstance>, plan?: Plan): Run {
  return analyse({ ...inputs, plan }).runs.from(adoptedViewpoint(objects));
}
