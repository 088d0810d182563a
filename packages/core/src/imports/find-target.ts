import { formatAddress, resourceName, within, type Address, type InstanceKey } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { Repeatable } from "../config/module.js";
import { unknown } from "../model/fact.js";
import type { Target } from "../model/import-request.js";
import type { ImportCause } from "../run/causes.js";
import { isUnknown, type Expansion } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { Run } from "../run/run.js";
import type { UnknownValue } from "../value/value.js";
import { unknownFact } from "../run/facts.js";
import type { Analysis } from "../analysis/analysis.js";
import { nearestAddress, nearestKey } from "./nearest-address.js";

export const INSTANCE: Target = { kind: "instance" };
const SHOWN_KEYS = 8;

/** An unknown that the engine lacks too is a fault of its own. */
export function behind(value: UnknownValue): Target {
  const cause: ImportCause = value.cause;
  return cause.engine === "lacks" || cause.reported
    ? { kind: "invalid" }
    : { kind: "unknown", fact: unknownFact(value) };
}

/** The deepest module of the tree on the way to an address, and how many calls lead to it. */
export function nodeOf(root: ModuleNode, { module }: Address): { node: ModuleNode; depth: number } {
  let node = root;
  let depth = 0;
  for (const { name } of module) {
    const child = node.children.get(name);
    if (!child) break;
    node = child;
    depth++;
  }
  return { node, depth };
}

/** What is wrong with an address whatever its keys, if anything. */
export function findMissing(analysis: Analysis, address: Address, withHints = true): Target | undefined {
  const { node, depth } = nodeOf(analysis.inputs.root, address);
  const step = address.module[depth];
  const call = step && node.module.calls.get(step.name);
  if (call) return node.unavailable.get(call.name)?.reason === "no-folder" ? { kind: "invalid" } : undefined;
  if (!step && node.module.resources.has(resourceName(address.resource))) return undefined;
  const { unseenFiles } = analysis.inputs;
  if (!node.parent && unseenFiles) return { kind: "unknown", fact: unseenFiles };
  if (node.module.diagnostics.length > 0)
    return { kind: "unknown", fact: unknown("a file that may declare it does not parse") };
  const moved = withHints ? analysis.state.moves().destination(address)?.address : undefined;
  return {
    kind: "missing",
    what: step ? "module" : "resource",
    name: within(node.address, step ? `module.${step.name}` : resourceName(address.resource)),
    nearest: withHints ? nearestAddress(analysis.inputs.nodes, node, address, depth) : undefined,
    movedTo: moved && formatAddress(moved),
  };
}

const KIND_OF_KEY = { count: "number", for_each: "string", enabled: "undefined", none: "undefined" } as const;

/** Stands in an address for a key that is computed, and may be of either kind. */
export const ANY_KEY = "\0";

/** The first key of an address that no value of its `count` or `for_each` can make right. */
export function findWrongKindOfKey(root: ModuleNode, { module, resource }: Address): Target | undefined {
  let node: ModuleNode | undefined = root;
  for (const step of [...module, resource]) {
    if (!node) break;
    const name = step === resource ? resourceName(resource) : `module.${step.name}`;
    const config = step === resource ? node.module.resources.get(name) : node.module.calls.get(step.name);
    const repetition = config?.repetition?.kind ?? "none";
    const wanted = KIND_OF_KEY[repetition];
    const fits = step.key === ANY_KEY ? wanted !== "undefined" : typeof step.key === wanted;
    if (config && !fits) {
      return {
        kind: "wrong-key",
        name: within(node.address, name),
        repetition,
        given: step.key === ANY_KEY ? "…" : step.key,
        keys: [],
        total: undefined,
        nearest: undefined,
        at: config.repetition?.expression ?? config.block,
        onlyInPlan: false,
      };
    }
    node = node.children.get(step.name);
  }
  return undefined;
}

/** What a run has at an address. Hints cost time, and are for a message. */
export function findTarget(analysis: Analysis, run: Run, address: Address, withHints = true): Target {
  if (run.instance(address)) return INSTANCE;
  const missing = findMissing(analysis, address, withHints);
  if (missing) return missing;

  const wrongKey = (
    name: string,
    config: Repeatable,
    keys: ReadonlyMap<InstanceKey, unknown>,
    given: InstanceKey,
  ): Target => {
    const shown: InstanceKey[] = [];
    for (const key of keys.keys()) {
      if (shown.length === SHOWN_KEYS) break;
      shown.push(key);
    }
    return {
      kind: "wrong-key",
      name,
      repetition: config.repetition?.kind ?? "none",
      given,
      keys: shown,
      total: keys.size,
      nearest: withHints && given !== undefined ? nearestKey(keys, String(given)) : undefined,
      at: config.repetition?.expression ?? config.block,
      onlyInPlan: run.viewpoint.isCommand && analysis.runs.plan.instance(address) !== undefined,
    };
  };

  let module = run.root;
  for (const { name, key } of address.module) {
    const call = module.node.module.calls.get(name);
    const instances: Expansion<ModuleScope> | undefined = module.children(name);
    if (!call || !instances) return { kind: "invalid" };
    if (isUnknown(instances)) return findWrongKindOfKey(analysis.inputs.root, address) ?? behind(instances);
    const child = instances.get(key);
    if (!child) return wrongKey(within(module.address, `module.${name}`), call, instances, key);
    module = child;
  }
  const set = module.resource(resourceName(address.resource));
  if (!set) return { kind: "invalid" };
  const { key } = address.resource;
  const instances = set.instances();
  if (!isUnknown(instances)) return wrongKey(set.address, set.config, instances, key);
  return findWrongKindOfKey(analysis.inputs.root, address) ?? behind(instances);
}
