import { argument, listItems } from "../config/body.js";
import { assignedAttributes } from "../id/imported-attributes.js";
import { doubtful, lacking, seeState, unseen } from "../run/causes.js";
import { collect, knownInstances } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import { referentOf } from "../run/resolve-reference.js";
import type { ResourceInstance, ResourceSet } from "../run/resource-set.js";
import type { Viewpoint } from "../run/run.js";
import { remember } from "../source/once.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Block, Reference } from "../syntax/tree.js";
import { STRING } from "../value/type.js";
import { unknownValue, type UnknownValue, type Value } from "../value/value.js";
import { configuredAttribute, ignoresChanges, storedAttribute } from "./attribute-values.js";
import { BUILT_IN_DATA, isNullOnImport, plannedData } from "./built-in-data.js";
import { readData } from "./data-source.js";
import { knownAhead } from "./intent-viewpoint.js";
import { referencesOfBody } from "../references/reference-index.js";
import type { Analysis } from "../analysis/analysis.js";

/** Where no pack says which attributes a provider computes, these names are computed in every provider that has them. */
const COMPUTED_BY_CONVENTION = ["endpoint", "result", "hex", "dec", "b64_url", "b64_std"];

const FIRST = "Import or apply that resource first, or use a variable or a literal in place of the reference.";

/** Sees what a plan sees: configured arguments, and computed attributes of what is in state or being imported. */
export class PlanViewpoint implements Viewpoint {
  readonly via = "block";
  readonly isCommand = false;
  private readonly created = new Map<ResourceSet | ModuleScope, ResourceInstance | undefined>();

  constructor(private readonly analysis: Analysis) {}

  resource(set: ResourceSet): Value {
    return collect(set.config, set.instances(), (instance) =>
      set.config.mode === "managed"
        ? instance.object(this.attribute, () => this.whole(instance))
        : readData(this.analysis, instance, () => this.pendingDependency(instance)),
    );
  }

  private existence(instance: ResourceInstance): "stored" | "imported" | "new" | UnknownValue {
    if (this.analysis.state.moved().get(instance.address)) return "stored";
    const block = this.analysis.blocks.into(instance);
    if (typeof block !== "string") return "imported";
    if (block === "maybe") return doubtful(`an import block may or may not name ${instance.address}`);
    const isUnseen = this.analysis.inputs.state.status === "unseen";
    return isUnseen
      ? doubtful(
          `${instance.address} may or may not be in the state, which is unseen`,
          seeState(this.analysis.inputs.engine),
        )
      : "new";
  }

  private whole(instance: ResourceInstance): UnknownValue {
    const existence = this.existence(instance);
    if (existence === "new") return lacking(`${instance.address} does not exist yet`, FIRST, instance.set.config.block);
    const output = instance.set.config.type === BUILT_IN_DATA && instance.attribute("output", this.attribute);
    if (output && output.kind === "unknown" && output.cause.engine === "lacks") return unknownValue(output.cause);
    return typeof existence === "string"
      ? unseen(`only the provider knows all the attributes of ${instance.address}`)
      : existence;
  }

  private readonly attribute = (instance: ResourceInstance, name: string): Value => {
    const { config } = instance.set;
    const configured = configuredAttribute(instance, name);
    if (configured && !ignoresChanges(config, name)) return configured;
    const existence = this.existence(instance);
    if (typeof existence !== "string") return existence;
    const stored = this.analysis.state.moved().get(instance.address);
    const text = `${instance.address}.${name}`;
    const afterApply = (reason: string): UnknownValue =>
      lacking(`${text} is not known until apply, since ${reason}`, FIRST, config.block);
    if (config.type === BUILT_IN_DATA && (name === "id" || isNullOnImport(name))) {
      const planned = plannedData(instance, name, stored ?? (existence === "new" ? "new" : "imported"), afterApply);
      if (planned) return planned;
    }
    if (existence !== "new") return storedAttribute(stored, name) ?? knownAhead(this.analysis, instance, name);
    if (configured) return configured;

    const knowledge = this.analysis.packs.ofBlock(instance.set);
    const declaration = knowledge.type(config.type);
    const isIdentifier = name === "id" || Boolean(knowledge.declaration?.uniqueAttributes?.includes(name));
    const isComputed =
      isIdentifier ||
      (declaration?.computed ?? COMPUTED_BY_CONVENTION).includes(name) ||
      assignedAttributes(declaration).some(([attribute]) => attribute === name);
    if (!isComputed) return doubtful(`only the provider knows whether the plan has ${text}`);
    const value = afterApply("the resource is neither in state nor imported");
    return isIdentifier ? { ...value, type: STRING } : value;
  };

  /** A plan defers a data source that names a resource with a pending change. We can prove only a creation. */
  private pendingDependency({ set, address }: ResourceInstance): UnknownValue | undefined {
    const direct = referencesOfBody(set.config.block).filter((each) => referentOf(each).kind === "resource");
    let pending = this.firstCreated(set.module, [...direct, ...dependsOn(set.config.block)]);
    for (let module = set.module; !pending && module.caller; module = module.caller.module) {
      pending = this.firstCreated(module.caller.module, dependsOn(module.caller.call.block));
    }
    const settle = "Import or apply that resource first, or drop the data source's dependency on it.";
    return (
      pending &&
      lacking(
        `${address} is not read until apply: it depends on ${pending.address}, which is new`,
        settle,
        set.config.block,
      )
    );
  }

  private firstCreated(module: ModuleScope, references: readonly Reference[]): ResourceInstance | undefined {
    for (const reference of references) {
      const { kind, name } = referentOf(reference);
      const found = kind === "module" ? this.createdInCall(module, name) : this.createdIn(module.resource(name));
      if (found) return found;
    }
    return undefined;
  }

  private createdIn(set: ResourceSet | undefined): ResourceInstance | undefined {
    if (set?.config.mode !== "managed") return undefined;
    return remember(this.created, set, () =>
      knownInstances(set.instances()).find((each) => this.existence(each) === "new"),
    );
  }

  private createdInCall(module: ModuleScope, call: string): ResourceInstance | undefined {
    for (const child of knownInstances(module.children(call))) {
      const { resources, calls } = child.node.module;
      const found = remember(this.created, child, () => {
        const own = [...resources.keys()].map((name) => this.createdIn(child.resource(name))).find(Boolean);
        return own ?? [...calls.keys()].map((name) => this.createdInCall(child, name)).find(Boolean);
      });
      if (found) return found;
    }
    return undefined;
  }
}

const dependsOn = (block: Block): Reference[] =>
  listItems(argument(block, "depends_on"))
    .map(unquote)
    .filter((each) => each.kind === "reference");
