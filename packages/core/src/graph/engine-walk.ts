import { within } from "../address/address.js";
import { argument } from "../config/body.js";
import type { Repeatable } from "../config/module.js";
import type { UnknownExpansion } from "../model/evaluation.js";
import type { ImportCause } from "../run/causes.js";
import { isUnknown, knownInstances, type Expansion } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Run } from "../run/run.js";
import { referencesIn } from "../syntax/references.js";
import type { Block, Expression } from "../syntax/tree.js";
import { identityOfCause } from "../value/cause.js";
import { unknownFact } from "../run/facts.js";
import { trace } from "../references/trace.js";

const variesByInstance = (place: Expression | Block): boolean =>
  "labels" in place || referencesIn(place).some(({ root }) => root === "each" || root === "count");

/** Evaluates the arguments of a resource's instances that can fail. One that all of them share is evaluated once. */
function evaluateBodies(instances: readonly ResourceInstance[]): void {
  const first = instances[0];
  for (const name of first?.argumentNames() ?? []) {
    const place = first?.body.place(name);
    if (!place || ("kind" in place && place.kind === "literal")) continue;
    if (instances.length === 1 || !variesByInstance(place)) first?.argument(name);
    else for (const instance of instances) instance.argument(name);
  }
}

/** Evaluates what the engine evaluates during an import, and notes the expansions that are unknown. */
export class EngineWalk {
  readonly unknownExpansions: Omit<UnknownExpansion, "doubt">[] = [];
  /** By cause, whether what was reported is proven. */
  private readonly reported = new Map<object, boolean>();
  private readonly isCommand: boolean;
  private readonly wholeGraph: boolean;

  constructor(private readonly run: Run) {
    this.isCommand = run.viewpoint.isCommand;
    this.wholeGraph = !this.isCommand || run.shared.inputs.engine.has("commandWalksPlanGraph");
  }

  module(module: ModuleScope): void {
    const { variables, locals, outputs, resources, calls } = module.node.module;
    for (const [name, call] of calls) {
      if (module.node.children.has(name)) this.expansion(module, call, `module.${name}`, module.children(name));
    }
    if (this.wholeGraph) {
      for (const [name, config] of resources) {
        const instances = module.resource(name)?.instances();
        this.expansion(module, config, name, instances);
        // The command does not look into the bodies of managed resources.
        if (this.isCommand && config.mode === "managed") continue;
        evaluateBodies(knownInstances(instances));
      }
      for (const name of outputs.keys()) module.output(name);
    }
    for (const [name, block] of variables) this.variable(module, name, block);
    for (const name of locals.keys()) module.local(name);
  }

  private variable(module: ModuleScope, name: string, block: Block): void {
    if (module.variable(name)?.kind === "unknown") return;
    for (const validation of block.blocks) {
      const condition = argument(validation, "condition");
      const result = condition && this.run.attempt(condition, module);
      if (condition && result?.kind === "bool" && !result.value) {
        this.run.fail({
          message: `The value of ${within(module.address, `var.${name}`)} fails this validation`,
          at: condition,
        });
      }
    }
  }

  private expansion(
    module: ModuleScope,
    { repetition }: Repeatable,
    name: string,
    instances: Expansion<unknown> | undefined,
  ): void {
    if (!repetition || !instances || !isUnknown(instances)) return;
    const { kind, expression: at } = repetition;
    const cause: ImportCause = instances.cause;
    const address = within(module.address, name);
    const proven = cause.engine === "lacks";
    // What the engine has is no obstacle, but the instances of a module that we cannot see may hold one.
    const matters = proven || (!cause.reported && (cause.engine === "unsure" || name.startsWith("module.")));
    // One cause gives one entry, but a doubt must not hide a later proof.
    const earlier = this.reported.get(identityOfCause(cause));
    if (!matters || earlier === true || earlier === proven) return;
    this.reported.set(identityOfCause(cause), proven);
    this.unknownExpansions.push({
      address,
      repetition: kind,
      at,
      fact: unknownFact(instances),
      remote: cause.remote ?? false,
      chain: () => trace({ module, scope: module, source: at }, cause),
    });
  }
}
