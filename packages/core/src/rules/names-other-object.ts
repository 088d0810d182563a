import { valueOf } from "../model/fact.js";
import type { StateObject } from "../model/resource.js";
import { disagreements } from "../objects/disagreements.js";
import { storedId } from "../objects/object-key.js";

/** Whether an ID names another object than the one in state. Undefined where that cannot be told. */
export function namesOtherObject(id: string, existing: StateObject): boolean | undefined {
  const grammar = existing.declaration?.id;
  if (id === valueOf(existing.get("id")) || id === valueOf(storedId(existing))) return false;
  const parts = grammar?.parse(id);
  return grammar && parts && disagreements(grammar, parts, existing).some(({ own }) => own.kind !== "absent");
}
