import { formatAddress } from "../address/address.js";
import { guardId } from "../id/build-id.js";
import { answeredAttributes, importedAttributes } from "../id/imported-attributes.js";
import { derive, known, absent, type Fact } from "../model/fact.js";
import { unseen } from "../run/causes.js";
import { collect } from "../run/expansion.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Viewpoint } from "../run/run.js";
import { firstUnknown } from "../value/inspect.js";
import { stringValue, type Value } from "../value/value.js";
import { configuredAttribute, storedAttribute } from "./attribute-values.js";
import { valueOfFact } from "../run/facts.js";
import { ignoredArgument } from "./ignored-argument.js";
import type { Analysis } from "../analysis/analysis.js";

const SEE_PLAN = "Pass the plan with --plan FILE.";

/** What a pack works out from the configuration alone. */
function fromPack(analysis: Analysis, instance: ResourceInstance, name: string): Value | undefined {
  const subject = analysis.views.resource(instance).planned;
  const { mode, type } = instance.set.config;
  const table = mode === "managed" ? subject.declaration?.attributes : subject.provider.declaration?.data?.[type];
  const compute = table && Object.hasOwn(table, name) ? table[name] : undefined;
  return compute && valueOfFact(compute(subject));
}

function importedId(analysis: Analysis, instance: ResourceInstance): Fact | undefined {
  const { command } = analysis.job;
  const target = analysis.runs.commandTarget();
  if (command && target && formatAddress(target) === instance.address) {
    return guardId(analysis.packs.declarationOf(instance.set)?.id, known(command.id));
  }
  const block = analysis.blocks.into(instance);
  return typeof block === "string" ? undefined : block.knownId();
}

/** What follows from the ID that the command, an import block or an answer given to `generate` names for the instance. */
function fromImport(analysis: Analysis, instance: ResourceInstance, name: string): Value | undefined {
  const text = analysis.job.answers?.get(instance.address);
  const answer = text === undefined ? undefined : answeredAttributes(analysis.packs.declarationOf(instance.set), text);
  if (answer) return Object.hasOwn(answer, name) && answer[name] !== undefined ? stringValue(answer[name]) : undefined;
  const given = importedId(analysis, instance);
  if (!given) return undefined;
  const { declaration } = analysis.views.resource(instance);
  const attribute = derive(given, (id) => {
    const value = importedAttributes(declaration, id)[name];
    return typeof value === "string" ? known(value) : absent;
  });
  return attribute.kind === "unknown" ? undefined : valueOfFact(attribute);
}

/** An attribute that is neither set nor in state, where it can be known offline. It may be unknown and spelt in pieces. */
function derived(analysis: Analysis, instance: ResourceInstance, name: string): Value | undefined {
  const computed = fromPack(analysis, instance, name);
  if ((computed && computed.kind !== "unknown") || instance.set.config.mode !== "managed") return computed;
  return fromImport(analysis, instance, name) ?? computed;
}

function intended(analysis: Analysis, instance: ResourceInstance, name: string): Value {
  const { config } = instance.set;
  const stored = storedAttribute(analysis.state.current().get(instance.address), name);
  const configured = ignoredArgument(analysis, instance, name) ?? configuredAttribute(instance, name);
  if (configured && !firstUnknown(configured)) return configured;
  if (stored && config.mode === "managed") return stored;

  const planned = storedAttribute(analysis.inputs.plan?.changes.get(instance.address)?.after, name);
  const value = planned ?? configured ?? derived(analysis, instance, name);
  if (value && value.kind !== "unknown") return value;
  if (stored) return stored;
  if (value && (value.pieces ?? configured)) return value;
  const origin = analysis.packs.declarationOf(instance.set)?.logical ? "its provider makes up" : "the cloud assigns";
  const because =
    config.mode === "managed" ? `${origin} ${instance.address}.${name}` : `${instance.address} is read during the run`;
  const settle = config.mode === "managed" ? undefined : SEE_PLAN;
  return { ...(value ?? unseen(because, settle)), pieces: [{ address: instance.address, attribute: name }] };
}

/** One attribute of an instance of the intent run. */
export const intendedAttribute = (analysis: Analysis, instance: ResourceInstance, name: string): Value =>
  instance.attribute(name, () => intended(analysis, instance, name));

/**
 * What we know of a value that the engine will get from the cloud, for an instance of another run. What state holds of
 * a data source may be stale, so it counts only where it comes from the plan.
 */
export function knownAhead(analysis: Analysis, other: ResourceInstance, name: string): Value {
  // A plan evaluates the arguments of what it manages anyway, so those need no second run.
  const isPlanned = other.set.module.run === analysis.runs.plan && other.set.config.mode === "managed";
  const instance = isPlanned ? other : analysis.runs.intent.instance(other.path);
  const fresh = analysis.inputs.plan && storedAttribute(analysis.state.current().get(other.address), name);
  const value = fresh ?? (instance && derived(analysis, instance, name));
  if (value && value.kind !== "unknown") return value;
  const settle = value?.cause.settle ?? SEE_PLAN;
  const unread = unseen(`${other.address}.${name} is read during the run`, settle);
  // A pack may know how the value starts or ends.
  const outline = value?.pieces?.map((piece) => (typeof piece === "string" ? piece : other.set.config.block));
  return outline ? { ...unread, outline } : unread;
}

/** Sees all that can be known offline, whether or not the engine has it at import time. IDs are built from this. */
export function intentViewpoint(analysis: Analysis): Viewpoint {
  const objectOf = (instance: ResourceInstance): Value =>
    instance.object(
      (_, name) => intended(analysis, instance, name),
      () => unseen(`only the provider knows all the attributes of ${instance.address}`),
    );
  return { via: analysis.via, isCommand: false, resource: (set) => collect(set.config, set.instances(), objectOf) };
}
