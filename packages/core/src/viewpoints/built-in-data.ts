import { doubtful } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { StoredInstance } from "../state/state.js";
import { firstUnknown } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { typeOf } from "../value/type-of.js";
import { STRING } from "../value/type.js";
import { NULL, type UnknownValue, type Value } from "../value/value.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";

/** The resource type that is part of the engine, so that we know exactly how it is planned. */
export const BUILT_IN_DATA = "terraform_data";

/** Whether an attribute is null in a `terraform_data` that has just been imported. */
export const isNullOnImport = (name: string): boolean =>
  name === "input" || name === "output" || name === "triggers_replace";

/** What a plan starts from: an object in state, one that is being imported, or none. */
export type Prior = StoredInstance | "imported" | "new";

const priorValue = (prior: Prior, name: string): Value =>
  (typeof prior === "string" ? undefined : storedAttribute(prior, name)) ?? NULL;

/** Whether the plan changes an argument of an object that exists. */
export function changesArgument(instance: ResourceInstance, prior: Prior, name: string): boolean | UnknownValue {
  if (ignoresChanges(instance.set.config, name)) return false;
  const value = instance.argument(name) ?? NULL;
  const missing = firstUnknown(value);
  if (!missing) return JSON.stringify(toJson(value)) !== JSON.stringify(toJson(priorValue(prior, name)));
  return missing.cause.engine === "lacks" || doubtful(missing.cause.because, missing.cause.settle);
}

/** An attribute of a `terraform_data` in a plan. Undefined where it is the `id` that the object has already. */
export function plannedData(
  instance: ResourceInstance,
  name: string,
  prior: Prior,
  afterApply: (reason: string) => UnknownValue,
): Value | undefined {
  const isMade = prior === "new" || changesArgument(instance, prior, "triggers_replace");
  if (typeof isMade !== "boolean") return isMade;
  const reason = prior === "new" ? "the resource is neither in state nor imported" : "the plan replaces the resource";
  if (name === "id") return isMade ? { ...afterApply(reason), type: STRING, refined: "not-null" } : undefined;
  if (name !== "output") {
    const isKept = !isMade && ignoresChanges(instance.set.config, name);
    return isKept ? priorValue(prior, name) : (instance.argument(name) ?? NULL);
  }
  const isComputed = isMade || changesArgument(instance, prior, "input");
  if (isComputed !== true) return isComputed || priorValue(prior, name);
  const input = instance.argument("input") ?? NULL;
  if (isMade && input.kind === "null") return input;
  return { ...afterApply(isMade ? reason : "the plan changes its input"), type: typeOf(input) };
}
