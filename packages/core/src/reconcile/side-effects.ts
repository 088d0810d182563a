import type { Plan } from "../state/parse-plan.js";
import type { StoredInstance } from "../state/state.js";
import { isNearer, isSame } from "./live-values.js";
import type { Snapshot } from "./snapshot.js";
import type { Outcome } from "./trial.js";

/** Something that edits changed, and should not have. */
export interface SideEffect {
  readonly address: string;
  readonly argument: string | undefined;
  /** Set where it shows in another environment than the plan's. */
  readonly environment?: string;
  readonly old: unknown;
  readonly edited: unknown;
}

function differences(old: Snapshot, edited: Snapshot): SideEffect[] {
  return [...new Set([...old.keys(), ...edited.keys()])].flatMap((address): SideEffect[] => {
    const before = old.get(address);
    const after = edited.get(address);
    if (!before || !after) return [{ address, argument: undefined, old: undefined, edited: undefined }];
    return [...new Set([...before.keys(), ...after.keys()])]
      .map((argument) => ({ address, argument, old: before.get(argument), edited: after.get(argument) }))
      .filter((each) => JSON.stringify(each.old ?? null) !== JSON.stringify(each.edited ?? null));
  });
}

/** What some edits do besides bringing imported objects and their configuration together. */
export function sideEffects(
  old: Outcome,
  edited: Outcome,
  plan: Plan,
  objects: ReadonlyMap<string, StoredInstance>,
): SideEffect[] {
  const isWanted = (change: SideEffect): boolean => {
    const object = objects.get(change.address);
    if (change.argument === undefined || object?.address.resource.mode !== "managed") return false;
    const live = object.attributes[change.argument];
    if (isSame(change.edited, live)) return true;
    const planned = plan.changes.get(change.address);
    // An argument that the plan leaves alone is right as it is, however it is spelt.
    const differs = planned?.importing && !isSame(planned.after.attributes[change.argument], live);
    return Boolean(differs) && isNearer(change.old, change.edited, live);
  };
  const here = differences(old.snapshot, edited.snapshot).filter((change) => !isWanted(change));
  const elsewhere = [...old.elsewhere].flatMap(([environment, { snapshot }]) =>
    differences(snapshot, edited.elsewhere.get(environment)?.snapshot ?? new Map()).map((change) => ({
      ...change,
      environment,
    })),
  );
  const breaks = edited.run.failures.size > old.run.failures.size;
  const failure = {
    address: "the configuration, which would no longer evaluate",
    argument: undefined,
    old: undefined,
    edited: undefined,
  };
  return [...here, ...elsewhere, ...(breaks ? [failure] : [])];
}
