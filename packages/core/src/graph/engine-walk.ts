import { within } from "../address/address.js";
import { argument, nested } from "../config/body.js";
import type { Module, Repeatable } from "../config/module.js";
import type { UnknownExpansion } from "../model/evaluation.js";
import type { ImportCause } from "../run/causes.js";
import { isUnknown, knownInstances, type Expansion } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { ResourceInstance } from "../run/resource-set.js";
import type { Run } from "../run/run.js";
import { referencesIn } from "../syntax/references.js";
import type { Block, Expression } from "../syntax/tree.js";
import type { Scope } from "../evaluate/scope.js";
import { checkDefault } from "../run/variable-value.js";
import { EPHEMERAL, SENSITIVE, type Value } from "../value/value.js";
import { BUILT_IN_DATA } from "../viewpoints/built-in-data.js";
import { remember } from "../source/once.js";
import { identityOfCause } from "../value/cause.js";
import { unknownFact } from "../run/facts.js";
import { trace } from "../references/trace.js";
import { onlyPassesOn } from "./passes-on.js";

/** An unknown value carries the marks of all that it may turn out to be, so only a known one is proof. */
function isSurelySensitive(value: Value): boolean {
  if (value.kind === "unknown" || value.kind === "lazy" || value.kind === "null") return false;
  if (value.marks & SENSITIVE) return true;
  if ("items" in value) return value.items.some(isSurelySensitive);
  return "entries" in value && [...value.entries.values()].some(isSurelySensitive);
}

const withEphemeralVariables = new WeakMap<Module, boolean>();

const hasEphemeralVariables = (module: Module): boolean =>
  remember(withEphemeralVariables, module, () =>
    [...module.variables.values()].some((each) => argument(each, "ephemeral")),
  );

const varying = new WeakMap<Expression, boolean>();

const variesByInstance = (place: Expression | Block): boolean =>
  "labels" in place ||
  remember(varying, place, () => referencesIn(place).some(({ root }) => root === "each" || root === "count"));

/** Evaluates the arguments of a resource's instances that can fail. One that all of them share is evaluated once. */
function evaluateBodies(instances: readonly ResourceInstance[]): void {
  const first = instances[0];
  if (!first) return;
  for (const name of first.argumentNames()) {
    const place = first.body.place(name);
    if (!place || ("kind" in place && place.kind === "literal")) continue;
    const isShared = instances.length === 1 || !variesByInstance(place);
    for (const instance of isShared ? [first] : instances) {
      if ("labels" in place || !onlyPassesOn(place, instance.body.scope)) instance.argument(name);
    }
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
        const known = knownInstances(instances);
        evaluateBodies(known);
        if (!this.isCommand) this.resource(known);
      }
      for (const [name, block] of outputs) this.output(module, name, block);
    }
    for (const [name, block] of variables) this.variable(module, name, block);
    for (const name of locals.keys()) module.local(name);
  }

  private resource(instances: readonly ResourceInstance[]): void {
    const [first] = instances;
    if (!first) return;
    const { block, mode } = first.set.config;
    const preconditions = nested(block, "lifecycle")?.blocks.filter(({ type }) => type === "precondition") ?? [];
    for (const check of preconditions) {
      for (const { body, address } of instances)
        this.condition(check, body.scope, `${address} fails this precondition`);
    }
    // A write-only argument takes an ephemeral value. The engine's own type has none, and providers end theirs in _wo.
    if (mode !== "managed" || !hasEphemeralVariables(first.set.module.node.module)) return;
    for (const { name, expression } of block.attributes) {
      const value =
        first.set.config.type === BUILT_IN_DATA || !/_wo(?:_|$)/.test(name) ? first.argument(name) : undefined;
      if (value && value.marks & EPHEMERAL && value.kind !== "unknown" && value.kind !== "null") {
        this.run.fail({ message: `${name} is kept in state, and so cannot have an ephemeral value`, at: expression });
      }
    }
  }

  private output(module: ModuleScope, name: string, block: Block): void {
    const at = argument(block, "value");
    // Only of the root module's outputs does the value itself matter here.
    const value = module.caller && at && onlyPassesOn(at, module) ? undefined : module.output(name);
    if (this.isCommand) return;
    for (const check of block.blocks) this.condition(check, module, `The output ${name} fails this precondition`);
    if (module.caller || !at || !value || argument(block, "sensitive") || !isSurelySensitive(value)) return;
    if (this.run.shared.inputs.engine.has("refusesUnmarkedOutputs")) {
      this.run.fail({ message: `The output ${name} holds a sensitive value, and so needs sensitive = true`, at });
    }
  }

  private condition(check: Block, scope: Scope, message: string): void {
    const at = argument(check, "condition");
    const result = at && this.run.attempt(at, scope);
    if (at && result?.kind === "bool" && !result.value) this.run.fail({ message, at });
  }

  private variable(module: ModuleScope, name: string, block: Block): void {
    checkDefault(this.run, block);
    if (module.variable(name)?.kind === "unknown") return;
    for (const validation of block.blocks) {
      this.condition(validation, module, `The value of ${within(module.address, `var.${name}`)} fails this validation`);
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
