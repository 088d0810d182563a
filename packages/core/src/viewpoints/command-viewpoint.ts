import { formatAddress, formatKey, type Address, type InstanceKey } from "../address/address.js";
import { doubtful, lacking, seeState, unseen } from "../run/causes.js";
import { collect, isUnknown } from "../run/expansion.js";
import type { ResourceSet } from "../run/resource-set.js";
import type { Viewpoint } from "../run/run.js";
import { groupBy } from "../source/group-by.js";
import type { StoredInstance } from "../state/state.js";
import { NULL, objectValue, tupleValue, type UnknownValue, type Value } from "../value/value.js";
import { storedAttribute } from "./attribute-values.js";
import { BUILT_IN_DATA, isNullOnImport } from "./built-in-data.js";
import { readData } from "./data-source.js";
import { knownAhead } from "./intent-viewpoint.js";
import type { Analysis } from "../analysis/analysis.js";

/** Sees what the import command sees: it plans nothing, so a resource is exactly what state holds of it. */
export class CommandViewpoint implements Viewpoint {
  readonly via = "command";
  readonly isCommand = true;
  /** The managed resources that something referred to, in order. */
  readonly consulted = new Set<string>();
  private readonly imported: Map<string, Address[]>;

  /** `imported` holds the addresses that count as in state although the state that we read lacks them. */
  constructor(
    private readonly analysis: Analysis,
    imported: readonly Address[],
    private readonly objects = analysis.state.stored(),
  ) {
    this.imported = groupBy(imported, ({ module, resource }) =>
      formatAddress({ module, resource: { ...resource, key: undefined } }),
    );
  }

  resource(set: ResourceSet): Value {
    const { engine, state } = this.analysis.inputs;
    const { config } = set;
    if (config.mode !== "managed" && engine.has("commandWalksPlanGraph")) {
      return collect(config, set.instances(), (instance) => readData(this.analysis, instance));
    }
    this.consulted.add(set.address);
    if (state.status === "unseen")
      return doubtful(`${set.address} may or may not be in the state, which is unseen`, seeState(engine));

    const objects = new Map<InstanceKey, Value>();
    for (const stored of this.objects.of(set.address))
      objects.set(stored.address.resource.key, this.object(set, stored));
    for (const address of this.imported.get(set.address) ?? []) {
      const { key } = address.resource;
      if (!objects.has(key) && this.accepts(set, key)) objects.set(key, this.justImported(address));
    }
    if (objects.size === 0) return this.notInState(set);

    const kind = config.repetition?.kind;
    if (kind === "for_each") {
      return objectValue(
        new Map([...objects].flatMap(([key, object]) => (typeof key === "string" ? [[key, object]] : []))),
      );
    }
    // From 1.3 only a plan moves an object between no key and index 0.
    const isExact = engine.has("commandWalksPlanGraph");
    if (kind !== "count" && isExact) return objects.get(undefined) ?? this.absent(set);
    if (kind !== "count")
      return objects.get(undefined) ?? objects.get(0) ?? doubtful(`${set.address} has other keys in state`);
    const length = [...objects.keys()].reduce<number>(
      (most, key) => Math.max(most, typeof key === "number" ? key + 1 : Number(key === undefined && !isExact)),
      0,
    );
    set.module.run.claimInstances(length, config.block);
    const at = (index: number): Value | undefined =>
      objects.get(index) ?? (index === 0 && !isExact ? objects.get(undefined) : undefined);
    return tupleValue(Array.from({ length }, (_, index) => at(index) ?? this.absent(set, formatKey(index))));
  }

  /** From 1.3 the command imports only into an instance that exists. */
  private accepts(set: ResourceSet, key: InstanceKey): boolean {
    if (!this.analysis.inputs.engine.has("commandWalksPlanGraph")) return true;
    const instances = set.instances();
    return isUnknown(instances) || instances.has(key);
  }

  private notInState(set: ResourceSet): Value {
    const { engine } = this.analysis.inputs;
    if (!set.config.repetition || !engine.has("commandWalksPlanGraph")) return this.absent(set);
    const instances = set.instances();
    const hidesEmpty = engine.has("commandHidesEmptyResources");
    if (isUnknown(instances)) {
      return hidesEmpty && instances.cause.engine === "has"
        ? this.absent(set)
        : collect(set.config, instances, () => instances);
    }
    if (instances.size > 0) return { ...this.absent(set), typeless: true };
    if (!hidesEmpty) return collect(set.config, instances, () => this.absent(set));
    return lacking(
      `${set.address} has no instances, which the import command of ${engine.name} takes for an unknown value`,
      "Use an import block, or base the expression on what decides that resource's count.",
      set.config.block,
    );
  }

  private absent({ address, config }: ResourceSet, key = ""): UnknownValue {
    const { engine } = this.analysis.inputs;
    if (config.mode !== "managed") {
      const because = `${address}${key} is not in state, and the import command of ${engine.name} reads no data sources`;
      return lacking(
        because,
        `Run \`terraform apply -target=${address}\` first, or upgrade to 1.3 or later.`,
        config.block,
      );
    }
    const block = engine.has("importBlocks") ? "use an import block, which sees configured arguments; or " : "";
    const settle = `Import or \`apply -target\` ${address}${key} first; or ${block}put literals in a temporary *_override.tf file.`;
    return lacking(`${address}${key} is not in state, and the import command sees only what is`, settle, config.block);
  }

  private object(set: ResourceSet, stored: StoredInstance): Value {
    const rest = unseen(`only the provider knows all the attributes of ${stored.text}`);
    const attribute = (name: string): Value =>
      set.module.run.shared.markSecrets(set, name, storedAttribute(stored, name) ?? rest);
    return { kind: "lazy", marks: 0, attribute, whole: () => rest };
  }

  private justImported(address: Address): Value {
    const rest = unseen(`${formatAddress(address)} is read during the import`);
    const attribute = (name: string): Value => {
      if (address.resource.type === BUILT_IN_DATA && isNullOnImport(name)) return NULL;
      const instance = this.analysis.runs.intent.instance(address);
      return instance ? knownAhead(this.analysis, instance, name) : rest;
    };
    return { kind: "lazy", marks: 0, attribute, whole: () => rest };
  }
}
