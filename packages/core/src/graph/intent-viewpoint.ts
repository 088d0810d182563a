import { formatAddress } from "../address/address.js";
import { guardId } from "../id/build-id.js";
import { importedAttributes } from "../id/imported-attributes.js";
import { derive, known, absent, type Fact } from "../model/fact.js";
import { unseen } from "../run/causes.js";
import { collect } from "../run/expansion.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Viewpoint } from "../run/run.js";
import { firstUnknown } from "../value/inspect.js";
import { stringValue, type Value } from "../value/value.js";
import { configuredAttribute, storedAttribute } from "./attribute-values.js";
import { valueOfFact } from "./facts.js";
import { ignoredArgument } from "./ignored-argument.js";
import type { World } from "./world.js";

const SEE_PLAN = "Pass the plan with --plan FILE.";

/** What a pack works out from the configuration alone. */
function fromPack(world: World, instance: ResourceInstance, name: string): Value | undefined {
  const subject = world.resourceOf(instance).planned;
  const { mode, type } = instance.set.config;
  const table = mode === "managed" ? subject.declaration?.attributes : subject.provider.declaration?.data?.[type];
  const compute = table && Object.hasOwn(table, name) ? table[name] : undefined;
  return compute && valueOfFact(compute(subject));
}

function importedId(world: World, instance: ResourceInstance): Fact | undefined {
  const { command } = world.job;
  const target = world.commandTarget();
  if (command && target && formatAddress(target) === instance.address) {
    return guardId(world.declarationOf(instance.set)?.id, known(command.id));
  }
  const block = world.blocks.into(instance);
  return typeof block === "string" ? undefined : block.knownId();
}

/** What follows from the ID that the command, an import block or an answer given to `generate` names for the instance. */
function fromImport(world: World, instance: ResourceInstance, name: string): Value | undefined {
  const answer = world.answer(instance);
  if (answer) return Object.hasOwn(answer, name) && answer[name] !== undefined ? stringValue(answer[name]) : undefined;
  const given = importedId(world, instance);
  if (!given) return undefined;
  const { declaration } = world.resourceOf(instance);
  const attribute = derive(given, (id) => {
    const value = importedAttributes(declaration, id)[name];
    return typeof value === "string" ? known(value) : absent;
  });
  return attribute.kind === "unknown" ? undefined : valueOfFact(attribute);
}

/** An attribute that is neither set nor in state, where it can be known offline. It may be unknown and spelt in pieces. */
function derived(world: World, instance: ResourceInstance, name: string): Value | undefined {
  const computed = fromPack(world, instance, name);
  if ((computed && computed.kind !== "unknown") || instance.set.config.mode !== "managed") return computed;
  return fromImport(world, instance, name) ?? computed;
}

function intended(world: World, instance: ResourceInstance, name: string): Value {
  const { config } = instance.set;
  const stored = storedAttribute(world.state().get(instance.address), name);
  const configured = ignoredArgument(world, instance, name) ?? configuredAttribute(instance, name);
  if (configured && !firstUnknown(configured)) return configured;
  if (stored && config.mode === "managed") return stored;

  const planned = storedAttribute(world.inputs.plan?.changes.get(instance.address)?.after, name);
  const value = planned ?? configured ?? derived(world, instance, name);
  if (value && value.kind !== "unknown") return value;
  if (stored) return stored;
  if (value && (value.pieces ?? configured)) return value;
  const origin = world.declarationOf(instance.set)?.logical ? "its provider makes up" : "the cloud assigns";
  const because =
    config.mode === "managed" ? `${origin} ${instance.address}.${name}` : `${instance.address} is read during the run`;
  const settle = config.mode === "managed" ? undefined : SEE_PLAN;
  return { ...(value ?? unseen(because, settle)), pieces: [{ address: instance.address, attribute: name }] };
}

/** One attribute of an instance of the intent run. */
export const intendedAttribute = (world: World, instance: ResourceInstance, name: string): Value =>
  instance.attribute(name, () => intended(world, instance, name));

/**
 * What we know of a value that the engine will get from the cloud, for an instance of another run. What state holds of
 * a data source may be stale, so it counts only where it comes from the plan.
 */
export function foreseen(world: World, other: ResourceInstance, name: string): Value {
  // A plan evaluates the arguments of what it manages anyway, so those need no second run.
  const isPlanned = other.set.module.run === world.plan && other.set.config.mode === "managed";
  const instance = isPlanned ? other : world.intent.instance(other.path);
  const fresh = world.inputs.plan && storedAttribute(world.state().get(other.address), name);
  const value = fresh ?? (instance && derived(world, instance, name));
  if (value && value.kind !== "unknown") return value;
  const settle = value?.cause.settle ?? SEE_PLAN;
  return unseen(`${other.address}.${name} is read from the cloud during the run`, settle);
}

/** Sees all that can be known offline, whether or not the engine has it at import time. IDs are built from this. */
export function intentViewpoint(world: World): Viewpoint {
  const objectOf = (instance: ResourceInstance): Value =>
    instance.object(
      (_, name) => intended(world, instance, name),
      () => unseen(`only the provider knows all the attributes of ${instance.address}`),
    );
  return { via: world.via, isCommand: false, resource: (set) => collect(set.config, set.instances(), objectOf) };
}
