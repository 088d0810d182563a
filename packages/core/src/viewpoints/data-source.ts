import { doubtful, unseen } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { once } from "../source/once.js";
import { firstUnknown } from "../value/inspect.js";
import { EPHEMERAL, SECRET, unknownValue, withMarks, type UnknownValue, type Value } from "../value/value.js";
import { configuredAttribute } from "./attribute-values.js";
import { knownAhead } from "./intent-viewpoint.js";
import type { Analysis } from "../analysis/analysis.js";

/** The argument that keeps the engine from reading a data source, or may. */
function unknownArgument(instance: ResourceInstance): UnknownValue | undefined {
  const unknowns = instance.argumentNames().flatMap((name) => {
    const value = instance.argument(name);
    return (value && firstUnknown(value)) ?? [];
  });
  const found =
    unknowns.find(({ cause }) => cause.engine === "lacks") ?? unknowns.find(({ cause }) => cause.engine === "unsure");
  return found && unknownValue(found.cause);
}

/** A data source or ephemeral resource that the engine reads, unless an argument or `waitsFor` defers that. */
export function readData(
  analysis: Analysis,
  instance: ResourceInstance,
  waitsFor?: () => UnknownValue | undefined,
): Value {
  const deferred = once(() => {
    const argument = unknownArgument(instance);
    return argument?.cause.engine === "lacks" ? argument : (waitsFor?.() ?? argument);
  });
  const attribute = (_: ResourceInstance, name: string): Value => {
    const configured = configuredAttribute(instance, name);
    const reason = deferred();
    if (configured) return reason && !waitsFor ? doubtful(reason.cause.because) : configured;
    return reason ?? knownAhead(analysis, instance, name);
  };
  const object = instance.object(attribute, () => deferred() ?? unseen(`${instance.address} is read during the run`));
  return instance.set.config.mode === "ephemeral" ? withMarks(object, EPHEMERAL | SECRET) : object;
}
