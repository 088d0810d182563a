import { resourceName, type Address, type ModuleStep } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Host } from "../evaluate/scope.js";
import type { Inputs } from "../load/inputs.js";
import type { Diagnostic } from "../source/diagnostic.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import type { Span } from "../source/span.js";
import type { Block } from "../syntax/tree.js";
import type { UnknownValue, Value } from "../value/value.js";
import type { Attempt } from "./body-values.js";
import { doubtful, failed } from "./causes.js";
import { Cell, type Label, type Scheduler } from "./cell.js";
import { isUnknown, knownInstances } from "./expansion.js";
import { ModuleScope } from "./module-scope.js";
import type { ResourceInstance, ResourceSet } from "./resource-set.js";

/** What the runs over one root module share. */
export interface Shared {
  readonly inputs: Inputs;
  readonly host: Host;
  readonly scheduler: Scheduler;
  /** A root variable that has only its default counts as unknown. */
  readonly distrustsDefaults: boolean;
  /** Marks what a resource's provider keeps secret in one of its attributes. */
  markSecrets(set: ResourceSet, attribute: string, value: Value): Value;
}

/** The one thing in which runs differ: what a resource is to the expressions that refer to it. */
export interface Viewpoint {
  /** Whose variables apply: those of a plan, or of a command that runs locally. */
  readonly via: "block" | "command";
  /** Set where only what the import command evaluates exists. */
  readonly isCommand: boolean;
  resource(set: ResourceSet): Value;
}

/** One memoised evaluation of the whole configuration. */
export class Run {
  readonly root: ModuleScope;
  /** The expressions that failed, each once however many instances share it. */
  readonly failures = new Map<Span, Diagnostic>();
  /** The root variables that were read and have no value. */
  readonly missingVariables = new Set<Block>();
  private instances = 0;

  constructor(
    readonly shared: Shared,
    readonly viewpoint: Viewpoint,
  ) {
    this.root = new ModuleScope(this, shared.inputs.root, undefined);
  }

  readonly attempt: Attempt = (expression, scope) => {
    try {
      return evaluate(expression, scope);
    } catch (thrown) {
      if (thrown instanceof ExpressionError) return this.fail(thrown, expression);
      throw thrown;
    }
  };

  fail(diagnostic: Diagnostic, within: Span = diagnostic.at): UnknownValue {
    if (!this.failures.has(within)) this.failures.set(within, diagnostic);
    return failed("an expression that it needs fails");
  }

  /** A value that is computed once. Those with a label can be reported as a cycle. */
  cell<T>(compute: () => T, label?: Label): Cell<T | UnknownValue> {
    return new Cell<T | UnknownValue>(compute, this.onCycle, label);
  }

  force<T>(cell: Cell<T>): T {
    return cell.state === "done" ? (cell.value as T) : this.shared.scheduler.force(cell);
  }

  claimInstances(count: number, at: Span): void {
    this.instances += count;
    if (this.instances > LIMITS.instances) {
      throw new InputError(`This takes the configuration over the limit of ${LIMITS.instances} instances.`, at);
    }
  }

  /** The module instance at a path, where every expansion on the way is known and has the key. */
  module(path: readonly ModuleStep[]): ModuleScope | undefined {
    let scope: ModuleScope | undefined = this.root;
    for (const { name, key } of path) {
      const expansion: ReturnType<ModuleScope["children"]> = scope?.children(name);
      scope = expansion && !isUnknown(expansion) ? expansion.get(key) : undefined;
    }
    return scope;
  }

  instance({ module, resource }: Address): ResourceInstance | undefined {
    const expansion = this.module(module)?.resource(resourceName(resource))?.instances();
    return expansion && !isUnknown(expansion) ? expansion.get(resource.key) : undefined;
  }

  /** The instances of one module of the tree whose existence is known. */
  instancesOf(node: ModuleNode): ModuleScope[] {
    if (!node.parent) return [this.root];
    return this.instancesOf(node.parent).flatMap((parent) => knownInstances(parent.children(node.call?.name ?? "")));
  }

  /** Every module instance whose existence is known, parents first. */
  modules(): ModuleScope[] {
    const scopes = [this.root];
    for (const scope of scopes) {
      for (const name of scope.node.children.keys()) {
        for (const child of knownInstances(scope.children(name))) scopes.push(child);
      }
    }
    return scopes;
  }

  private readonly onCycle = (cycle: readonly Label[] | undefined): UnknownValue => {
    const [first] = cycle ?? [];
    if (!cycle || !first) return doubtful("it depends on itself");
    const names = [...cycle.slice(0, 8).map(({ name }) => name), ...(cycle.length > 8 ? ["…"] : []), first.name];
    return this.fail({ message: `These depend on each other in a cycle: ${names.join(" → ")}`, at: first.at });
  };
}
