import { absent, derive, known } from "../model/fact.js";
import { unseen } from "../run/causes.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Value } from "../value/value.js";
import { ignoresChanges, storedAttribute } from "./attribute-values.js";
import { valueOfFact } from "../run/facts.js";
import type { Analysis } from "../analysis/analysis.js";

/**
 * An argument under `ignore_changes` is what the object has, and not what is written, once the object is in state or
 * being imported. Undefined where what is written holds.
 */
export function ignoredArgument(analysis: Analysis, instance: ResourceInstance, name: string): Value | undefined {
  const { set, address } = instance;
  if (set.config.block.blocks.length === 0 || !ignoresChanges(set.config, name) || !instance.body.place(name))
    return undefined;
  const stored = analysis.state.current().get(address);
  if (stored) return storedAttribute(stored, name);
  const block = analysis.blocks.into(instance);
  // Only `id` and `generate` have answers. To them an object exists although no import names it yet.
  const { answers } = analysis.job;
  if (typeof block === "string" && !answers) return undefined;

  const answer = answers?.get(address);
  const inBlock = typeof block === "string" ? absent : block.knownId();
  const grammar = analysis.packs.declarationOf(set)?.id;
  const inId = derive(answer === undefined ? inBlock : known(answer), (id) => {
    const parts = Object.entries(grammar?.parse(id) ?? {});
    const value = parts.find(([part]) => (grammar?.parts[part]?.argument ?? part) === name)?.[1];
    return value === undefined ? absent : known(value);
  });
  const because = `${address}.${name} is under ignore_changes, so the object may have another value than is written`;
  const settle = answers && `Look at the object, and give the ID of ${address} with --ids FILE.`;
  return valueOfFact(inId) ?? unseen(because, settle);
}
