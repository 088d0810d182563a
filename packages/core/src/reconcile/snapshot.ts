import { argument } from "../config/body.js";
import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import { BodyValues } from "../run/body-values.js";
import { knownInstances } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import { referentOf } from "../run/resolve-reference.js";
import type { Run } from "../run/run.js";
import { remember } from "../source/once.js";
import { sourceText } from "../source/span.js";
import { expressionsOf, referencesIn } from "../syntax/references.js";
import type { Block, Expression, Reference } from "../syntax/tree.js";
import { firstUnknown } from "../value/inspect.js";
import { toJson } from "../value/json.js";
import { isMapping, isSequence, type Value } from "../value/value.js";

/**
 * All that a configuration asks for: by address, the values of each argument. Two snapshots show what an edit changed.
 * Where a value is not known, a text stands for it that changes whenever something that it is made from does.
 */
export type Snapshot = ReadonlyMap<string, ReadonlyMap<string, unknown>>;

/** A value as JSON, with a text in place of each unknown part. */
function partialJson(value: Value, standIn: () => string): unknown {
  if (!firstUnknown(value)) return toJson(value);
  if (isSequence(value)) return value.items.map((item) => partialJson(item, standIn));
  if (!isMapping(value)) return standIn();
  return Object.fromEntries([...value.entries].map(([key, member]) => [key, partialJson(member, standIn)]));
}

/** Numbers the distinct lists of ingredients, so that a text which stands for a value stays short. */
export type Ingredients = Map<string, number>;

class Reader {
  private readonly ofValue = new WeakMap<Value, number>();
  private readonly ofExpression = new Map<Scope, Map<Expression, number>>();

  constructor(private readonly ingredients: Ingredients) {}

  body(values: BodyValues, module: ModuleScope, names = values.names()): Map<string, unknown> {
    return new Map(names.map((name) => [name, this.argument(values, module, name)]));
  }

  private argument(values: BodyValues, module: ModuleScope, name: string): unknown {
    const expression = argument(values.body, name);
    const blocks = expression ? undefined : values.blocks(name);
    if (Array.isArray(blocks)) return blocks.map((block) => Object.fromEntries(this.body(block, module)));
    const sources = expression ? [expression] : values.body.blocks.flatMap(expressionsOf);
    const standIn = (): string =>
      `(unknown ${sources.map((each) => this.madeFrom(each, values.scope, module)).join()})`;
    const value = values.value(name);
    return value && partialJson(value, standIn);
  }

  private numberOf(parts: unknown): number {
    return remember(this.ingredients, JSON.stringify(parts), () => this.ingredients.size);
  }

  /** A number that is the same for two expressions only if they refer to the same values. */
  madeFrom(expression: Expression, scope: Scope, module: ModuleScope): number {
    const known = remember(this.ofExpression, scope, () => new Map<Expression, number>());
    if (!known.has(expression)) {
      // A cycle ends here.
      known.set(expression, -1);
      const referred = referencesIn(expression).map((reference) => this.referred(reference, scope, module));
      known.set(expression, this.numberOf([sourceText(expression), referred]));
    }
    return known.get(expression) ?? -1;
  }

  private referred(reference: Reference, scope: Scope, module: ModuleScope): number[] {
    const value = attempt(reference, scope);
    if (value instanceof ExpressionError) return [];
    const own = remember(this.ofValue, value, () => this.numberOf(partialJson(value, () => "(unknown)")));
    return firstUnknown(value) ? [own, ...this.behind(reference, module)] : [own];
  }

  /** What a local, a variable or a module's outputs are made from. A resource is in the snapshot itself. */
  private behind(reference: Reference, module: ModuleScope): number[] {
    const { kind, name } = referentOf(reference);
    const local = kind === "local" ? module.node.module.locals.get(name) : undefined;
    if (local) return [this.madeFrom(local.expression, module, module)];
    const { caller } = module;
    const passed = kind === "var" ? argument(caller?.call.block, name) : undefined;
    if (caller && passed) return [this.madeFrom(passed, caller.scope, caller.module)];
    if (kind !== "module") return [];
    return knownInstances(module.children(name)).flatMap((child) =>
      [...child.node.module.outputs.values()].flatMap(expressionsOf).map((each) => this.madeFrom(each, child, child)),
    );
  }
}

/** The blocks besides resources that an edit must leave as they are, or the plan would go elsewhere or stop. */
function guardsOf({ node: { module } }: ModuleScope): Block[] {
  const validations = [...module.variables.values()].flatMap(({ blocks }) => blocks);
  return [...module.providers.map(({ block }) => block), ...validations];
}

/** Evaluates every instance of a run. */
export function takeSnapshot(run: Run, ingredients: Ingredients): Snapshot {
  const reader = new Reader(ingredients);
  const snapshot = new Map<string, Map<string, unknown>>();
  for (const module of run.modules()) {
    const { resources, calls } = module.node.module;
    const others = new Map<string, unknown>();
    for (const [name, { repetition }] of resources) {
      const instances = knownInstances(module.resource(name)?.instances());
      for (const instance of instances)
        snapshot.set(instance.address, reader.body(instance.body, module, instance.argumentNames()));
      if (repetition && instances.length === 0)
        others.set(name, reader.madeFrom(repetition.expression, module, module));
    }
    // A module that is not at hand, or whose instances are not known, may do anything with its arguments.
    for (const [name, { block }] of calls) {
      if (knownInstances(module.children(name)).length > 0) continue;
      others.set(
        `module.${name}`,
        expressionsOf(block).map((each) => reader.madeFrom(each, module, module)),
      );
    }
    guardsOf(module).forEach((block, index) => {
      const values = new BodyValues(block, module, run.attempt);
      const names = values.names().filter((name) => name !== "error_message");
      others.set(`${block.type} block ${index + 1}`, Object.fromEntries(reader.body(values, module, names)));
    });
    snapshot.set(module.address || "the root module", others);
  }
  return snapshot;
}
