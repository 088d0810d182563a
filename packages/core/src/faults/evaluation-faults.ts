import { within } from "../address/address.js";
import { argument } from "../config/body.js";
import type { Repeatable } from "../config/module.js";
import { trace } from "../graph/trace.js";
import type { World } from "../graph/world.js";
import type { Fault } from "../model/fault.js";
import type { ImportCause } from "../run/causes.js";
import { isUnknown, knownInstances, type Expansion } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { withheldBy } from "../run/root-variable.js";
import type { Run } from "../run/run.js";
import { referencesIn } from "../syntax/references.js";
import type { Block, Expression } from "../syntax/tree.js";
import { sentence } from "./load-faults.js";
import { moveFaults } from "./move-faults.js";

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
class Walk {
  readonly faults: Fault[] = [];
  /** By cause, whether what was reported is proven. */
  private readonly reported = new Map<string, boolean>();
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
    // One cause gives one fault, but a doubt must not hide a later proof.
    if (!matters || this.reported.get(cause.because) === true || this.reported.get(cause.because) === proven) return;
    this.reported.set(cause.because, proven);
    if (!proven) {
      const message = `The ${kind} of ${address} could not be worked out: ${cause.because}.`;
      this.faults.push({
        kind: "expansion",
        unchecked: true,
        message,
        fix: cause.settle,
        at,
        address: this.isCommand ? undefined : address,
      });
      return;
    }
    const who = this.isCommand ? "The import command evaluates the whole configuration, and stops" : "The plan stops";
    this.faults.push({
      kind: cause.remote ? "remote" : "expansion",
      message: `${who} at the ${kind} of ${address}: ${cause.because}.`,
      fix: cause.settle,
      at,
      chain: trace({ module, scope: module, source: at }, cause),
    });
  }
}

function variableFault({ inputs: { remote, engine } }: World, block: Block, isCommand: boolean): Fault {
  const name = block.labels[0] ?? "";
  const source = isCommand ? withheldBy(remote?.variables, name) : undefined;
  if (source !== undefined) {
    return {
      kind: "remote",
      message: `var.${name} has no value: it is set by ${source}, which the import command does not get, since it runs locally.`,
      fix: `Set TF_VAR_${name} for the command${engine.has("importBlocks") ? ", or use an import block, which runs in the workspace" : ""}.`,
      at: block,
    };
  }
  return {
    kind: "variable",
    message: `var.${name} has no value. The engine asks for it, or stops under -input=false, whether or not the import needs it.`,
    fix: `Pass the -var-file that you plan with, or -var ${name}=VALUE, here and to the engine.`,
    at: block,
  };
}

/** What stops a run: unknown expansions, failing expressions, and variables without a value. */
export function evaluationFaults(world: World, run: Run): Fault[] {
  const { engine, assignments, root, options } = world.inputs;
  const { isCommand } = run.viewpoint;
  const walk = new Walk(run);
  // Before 0.13 the command knows no module instances, and 0.11 evaluates only what its providers use.
  const modules = !isCommand || engine.has("commandExpandsModules") ? run.modules() : [run.root];
  if (!isCommand || engine.has("commandEvaluatesState")) for (const module of modules) walk.module(module);

  const undeclared = [...assignments.values].filter(
    ([name, { source }]) => source === "-var" && !root.module.variables.has(name),
  );
  const isWhole =
    !options.pipeline && !world.inputs.terragrunt && root.module.diagnostics.length === 0 && engine.has("modernSyntax");
  const where = isCommand ? " The import command evaluates this against state alone, though it is not the target." : "";
  return [
    ...[...run.missingVariables].map((block) => variableFault(world, block, isCommand)),
    ...(isWhole ? undeclared : []).map(([name]): Fault => ({
      kind: "command-line",
      message: `-var sets ${name}, which the root module does not declare.`,
      fix: "Correct its name, or drop it.",
    })),
    ...walk.faults,
    ...(isCommand ? [] : moveFaults(world, modules)),
    ...[...run.failures.values()].map(({ message, at }): Fault => {
      const isPartial = isCommand && /index|key|element/i.test(message);
      return {
        kind: "expression",
        message: sentence(message) + (isPartial ? where : ""),
        fix: isPartial
          ? "If it indexes a resource that is only partly in state, use import blocks, or wrap it in try() until all is imported."
          : undefined,
        at,
      };
    }),
  ];
}
