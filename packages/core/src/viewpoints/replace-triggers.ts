import type { InstanceKey } from "../address/address.js";
import { argument, listItems, nested } from "../config/body.js";
import type { ReplaceTrigger } from "../model/resource.js";
import { isUnknown } from "../run/expansion.js";
import { referentOf, stepName } from "../run/resolve-reference.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { StoredInstance } from "../state/state.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Reference } from "../syntax/tree.js";
import { asInteger, asText } from "../value/inspect.js";
import type { Value } from "../value/value.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";
import { BUILT_IN_DATA, changesArgument, type Prior } from "./built-in-data.js";
import type { Analysis } from "../analysis/analysis.js";

/** Whether a plan updates or replaces a `terraform_data`, or changes one attribute of it. */
function changesData(instance: ResourceInstance, prior: Prior, attribute: string | undefined): boolean | undefined {
  const deciding = attribute === "id" || attribute === "triggers_replace" ? [] : ["input"];
  if (attribute !== "input") deciding.push("triggers_replace");
  const answers = deciding.map((name) => changesArgument(instance, prior, name));
  if (answers.includes(true)) return true;
  return answers.every((answer) => answer === false) ? false : undefined;
}

/** A provider may take other case, other white space or reordered JSON for the same value. Plain words it does not. */
function surelyDiffers(written: Value | undefined, stored: Value | undefined): boolean {
  if (!written || !stored) return false;
  if ("entries" in written && "entries" in stored) {
    return [...written.entries].some(([key, member]) => surelyDiffers(member, stored.entries.get(key)));
  }
  const texts = [asText(written), asText(stored)];
  return texts.every((text) => text && /^[\w.-]+$/.test(text)) && texts[0]?.toLowerCase() !== texts[1]?.toLowerCase();
}

/** For any other type only a change can be proven, since the provider may plan more than the configuration shows. */
function changesObject(
  instance: ResourceInstance,
  stored: StoredInstance,
  attribute: string | undefined,
): true | undefined {
  const names = attribute === undefined ? instance.argumentNames() : [attribute];
  const differs = (name: string): boolean =>
    !ignoresChanges(instance.set.config, name) && surelyDiffers(instance.argument(name), storedAttribute(stored, name));
  return names.some(differs) || undefined;
}

/** A trigger fires where its resource is updated or replaced, and not where it is created. */
function fires(analysis: Analysis, instance: ResourceInstance, attribute: string | undefined): boolean | undefined {
  const stored = analysis.state.moved().get(instance.address);
  if (stored?.status === "tainted" && (attribute ?? "id") === "id") return true;
  const isData = instance.set.config.type === BUILT_IN_DATA;
  if (stored) return isData ? changesData(instance, stored, attribute) : changesObject(instance, stored, attribute);
  const block = analysis.blocks.into(instance);
  if (analysis.inputs.state.status === "unseen" || block === "maybe") return undefined;
  if (block === "no") return false;
  return isData ? changesData(instance, "imported", attribute) : undefined;
}

function triggersIn(analysis: Analysis, { set, body }: ResourceInstance, reference: Reference): ReplaceTrigger[] {
  const { name, used } = referentOf(reference);
  const source = set.module.resource(name);
  if (!source) return [];
  const step = reference.steps[used];
  const keyValue = source.config.repetition && step?.kind === "index" && set.module.run.attempt(step.key, body.scope);
  const instances = source.instances();
  if (isUnknown(instances) || (keyValue && keyValue.kind === "unknown")) {
    return [{ address: source.address, at: reference, fires: undefined }];
  }
  let key: InstanceKey;
  if (keyValue) key = keyValue.kind === "number" ? asInteger(keyValue) : asText(keyValue);
  const attribute = stepName(reference, keyValue ? used + 1 : used);
  const named = keyValue ? [instances.get(key) ?? []].flat() : [...instances.values()];
  return named.map((instance) => ({
    address: attribute === undefined ? instance.address : `${instance.address}.${attribute}`,
    at: reference,
    fires: fires(analysis, instance, attribute),
  }));
}

/** What an instance's `replace_triggered_by` names, and whether the next plan changes it. */
export function replaceTriggersOf(analysis: Analysis, instance: ResourceInstance): ReplaceTrigger[] {
  const entries = listItems(argument(nested(instance.set.config.block, "lifecycle"), "replace_triggered_by"));
  if (entries.length === 0) return [];
  const planned = analysis.runs.plan.instance(instance.path) ?? instance;
  return entries
    .map(unquote)
    .flatMap((entry) => (entry.kind === "reference" ? triggersIn(analysis, planned, entry) : []));
}
