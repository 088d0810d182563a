import type { PlannedChange } from "../model/resource.js";
import type { StoredChange } from "../state/parse-plan.js";
import type { World } from "./world.js";

/** State and plan differ in how they write an unset value. */
const normal = (json: unknown): string => JSON.stringify(json ?? null).replace(/^(?:""|\[\]|\{\})$/, "null");

/** The public view of one change of a plan. */
export function plannedChange(world: World, change: StoredChange): PlannedChange {
  const { action, importing, forcedBy, reason, before, after, unknown } = change;
  return {
    address: after.text,
    type: after.address.resource.type,
    action,
    importing,
    forcedBy,
    reason,
    before: before && world.objectOf(before),
    get changed() {
      const names = new Set([...Object.keys(before?.attributes ?? {}), ...Object.keys(after.attributes)]);
      return [...names].filter(
        (name) => unknown[name] !== true && normal(before?.attributes[name]) !== normal(after.attributes[name]),
      );
    },
  };
}
