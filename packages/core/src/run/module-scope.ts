import { formatKey, within, type InstanceKey, type ModuleStep } from "../address/address.js";
import { argument, literalBool } from "../config/body.js";
import { howToGet } from "../config/locate-module.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { ModuleCall } from "../config/module.js";
import type { Host, Resolved, Scope } from "../evaluate/scope.js";
import type { Span } from "../source/span.js";
import type { Reference } from "../syntax/tree.js";
import { NULL, objectValue, SECRET, SENSITIVE, withMarks, type UnknownValue, type Value } from "../value/value.js";
import { doubtful } from "./causes.js";
import type { Cell } from "./cell.js";
import { collect, expand, type Expansion } from "./expansion.js";
import { resolveReference } from "./resolve-reference.js";
import { ResourceSet } from "./resource-set.js";
import type { Run } from "./run.js";
import { variableValue } from "./variable-value.js";

/** How a module instance is called. */
export interface Caller {
  readonly module: ModuleScope;
  readonly call: ModuleCall;
  readonly key: InstanceKey;
  /** The scope of the call's arguments, with `each` or `count`. */
  readonly scope: Scope;
}

/** One instance of a module within a run. Its accessors give undefined for a name that is not declared. */
export class ModuleScope implements Scope {
  readonly host: Host;
  readonly address: string;
  readonly path: readonly ModuleStep[];
  private readonly cells = new Map<object, Cell<unknown>>();
  private readonly resources = new Map<string, ResourceSet>();

  constructor(
    readonly run: Run,
    readonly node: ModuleNode,
    readonly caller: Caller | undefined,
  ) {
    this.host = run.shared.host;
    this.address = caller ? within(caller.module.address, `module.${caller.call.name}${formatKey(caller.key)}`) : "";
    this.path = caller ? [...caller.module.path, { name: caller.call.name, key: caller.key }] : [];
  }

  resolve(reference: Reference): Resolved {
    return resolveReference(this, reference);
  }

  variable(name: string): Value | undefined {
    const block = this.node.module.variables.get(name);
    return (
      block &&
      ((this.recall(block) as Value | undefined) ?? this.memo(block, () => variableValue(this, block), "var", name))
    );
  }

  local(name: string): Value | undefined {
    const local = this.node.module.locals.get(name);
    if (!local) return undefined;
    return (
      (this.recall(local) as Value | undefined) ??
      this.memo(local, () => this.run.attempt(local.expression, this), "local", name)
    );
  }

  output(name: string): Value | undefined {
    const block = this.node.module.outputs.get(name);
    const compute = (): Value => {
      const expression = argument(block, "value");
      const value = expression ? this.run.attempt(expression, this) : NULL;
      return literalBool(argument(block, "sensitive")) ? withMarks(value, SENSITIVE | SECRET) : value;
    };
    return block && ((this.recall(block) as Value | undefined) ?? this.memo(block, compute, "output", name));
  }

  resource(name: string): ResourceSet | undefined {
    let set = this.resources.get(name);
    const config = set ? undefined : this.node.module.resources.get(name);
    if (config) this.resources.set(name, (set = new ResourceSet(this, config)));
    return set;
  }

  /** The instances of a module call. */
  children(name: string): Expansion<ModuleScope> | undefined {
    const call = this.node.module.calls.get(name);
    if (!call) return undefined;
    return (
      (this.recall(call.block) as Expansion<ModuleScope> | undefined) ??
      this.memo(call.block, () => this.expandCall(call))
    );
  }

  /** What `module.NAME` yields. */
  callValue(name: string): Value | undefined {
    const call = this.node.module.calls.get(name);
    const expansion = this.children(name);
    if (!call || !expansion) return undefined;
    return (
      (this.recall(call) as Value | undefined) ??
      this.memo(call, () => collect(call, expansion, (child) => child.outputs()))
    );
  }

  private expandCall(call: ModuleCall): Expansion<ModuleScope> {
    const { run } = this;
    const node = this.node.children.get(call.name);
    if (!node) return this.notAtHand(call);
    if (!call.repetition) run.claimInstances(1, call.block);
    return expand(run, call, this, (key, scope) => new ModuleScope(run, node, { module: this, call, key, scope }));
  }

  private outputs(): Value {
    const { outputs, diagnostics } = this.node.module;
    const unread = diagnostics.length > 0 ? doubtful(`${this.address} has a file that does not parse`) : undefined;
    return {
      kind: "lazy",
      marks: 0,
      attribute: (name) => this.output(name) ?? unread,
      whole: () => unread ?? objectValue(new Map([...outputs.keys()].map((name) => [name, this.output(name) ?? NULL]))),
    };
  }

  private notAtHand({ name }: ModuleCall): UnknownValue {
    const why = this.node.unavailable.get(name);
    return doubtful(
      `${within(this.node.address, `module.${name}`)} ${why?.because ?? "is not at hand"}`,
      why && howToGet(why, this.run.shared.inputs.engine),
    );
  }

  /** The value of a cell that exists already. It spares the common case the making of a closure. */
  private recall(key: object): unknown {
    const cell = this.cells.get(key);
    return cell && this.run.force(cell);
  }

  private memo<T>(key: object, compute: () => T, kind?: string, name?: string): T | UnknownValue {
    const label = kind ? { name: within(this.address, `${kind}.${name ?? ""}`), at: key as Span } : undefined;
    const cell = this.run.cell(compute, label);
    this.cells.set(key, cell);
    return this.run.force(cell);
  }
}
