import {
  formatAddress,
  resourceName,
  staticAddress,
  within,
  type Address,
  type InstanceKey,
} from "../address/address.js";
import { decodeEndpoint, isAddress, literalKey } from "../address/parse-address.js";
import { argument } from "../config/body.js";
import type { ModuleNode } from "../config/module-tree.js";
import { countOf } from "../evaluate/budget.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Pass } from "../evaluate/loop.js";
import { bind, type Scope } from "../evaluate/scope.js";
import { decodeProviderReference } from "../config/provider-reference.js";
import type { WrittenImport } from "../model/declarations.js";
import type { Fact } from "../model/fact.js";
import { doubtful, failed } from "../run/causes.js";
import type { Cell } from "../run/cell.js";
import { iterate, IterationScope } from "../run/iteration.js";
import type { ModuleScope } from "../run/module-scope.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { flatten } from "../source/flatten.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { unquote } from "../syntax/parse-expression.js";
import type { Block, Expression } from "../syntax/tree.js";
import { asInteger, firstUnknown } from "../value/inspect.js";
import { SECRET, SENSITIVE, type UnknownValue, type Value } from "../value/value.js";
import { textFact } from "../run/facts.js";
import { beforeTarget, needsTarget } from "./self-reference.js";
import type { Analysis } from "../analysis/analysis.js";

/** The `for_each` or key that keeps us from knowing an address, with its expression. */
export interface Obscurity {
  readonly value: UnknownValue;
  readonly source: Expression;
}

/** One instance of an import block. */
export class BlockInstance {
  /** A condition that we cannot work out may switch its block off. */
  mayBeOff = false;
  private cell: Cell<Value> | undefined;
  private formatted: string | undefined;

  constructor(
    readonly placed: WrittenImport,
    readonly module: ModuleScope,
    readonly scope: Scope,
    readonly address: Address,
    readonly obscured?: Obscurity,
    readonly secretKey = false,
  ) {}

  get text(): string {
    return (this.formatted ??= formatAddress(this.address));
  }

  /** Its `id`, or else its `identity`, as the plan evaluates it. */
  value(): Value | undefined {
    const expression = this.placed.id ?? this.placed.identity;
    const { run } = this.module;
    if (!expression || expression.kind === "literal") return expression && run.attempt(expression, this.scope);
    return run.force((this.cell ??= run.cell(() => run.attempt(expression, this.scope))));
  }

  inDoubt(): this {
    this.mayBeOff = true;
    return this;
  }

  knownId(): Fact {
    return textFact(this.placed.id && this.value());
  }
}

function place(node: ModuleNode, block: Block): WrittenImport {
  const written = argument(block, "to");
  const to = written && unquote(written);
  let computedKey: Expression | undefined;
  const endpoint =
    to &&
    decodeEndpoint(to, (key) => {
      const literal = literalKey(key);
      if (literal === null) computedKey ??= key;
      return literal ?? undefined;
    });
  return {
    node,
    block,
    to,
    id: argument(block, "id"),
    identity: argument(block, "identity"),
    forEach: argument(block, "for_each"),
    provider: decodeProviderReference(argument(block, "provider")),
    target: isAddress(endpoint) ? endpoint : undefined,
    computedKey,
  };
}

type Expansion = BlockInstance[] | Cell<BlockInstance[] | UnknownValue>;

/** Stands for the address of an instance of which we cannot tell what it imports, or whether. */
const IN_DOUBT = "";

/** The import blocks of a module tree, expanded on first use as a plan expands them. */
export class ImportBlocks {
  private readonly expansions = new Map<WrittenImport, Expansion>();
  private readonly byAddress = new Map<WrittenImport[], Map<string, BlockInstance>>();

  constructor(private readonly analysis: Analysis) {}

  readonly all = once(() =>
    flatten(this.analysis.inputs.nodes.map((node) => node.module.imports.map((block) => place(node, block)))),
  );

  /** Whether the engine acts on a block at all. */
  isHonoured({ node }: WrittenImport): boolean {
    return !node.parent || this.analysis.inputs.engine.has("importsInChildModules");
  }

  /** The block that imports an instance. */
  into({ set, address }: ResourceInstance): BlockInstance | "no" | "maybe" {
    const blocks = this.byResource().get(within(set.module.node.address, resourceName(set.config)));
    if (!blocks || set.config.mode !== "managed") return "no";
    let index = this.byAddress.get(blocks);
    if (!index) {
      const expanded = blocks.map((each) => this.expansion(each));
      // A block that is being expanded right now refers to its own target.
      if (!expanded.every((each) => Array.isArray(each))) return "maybe";
      index = new Map(flatten(expanded).map((each) => [each.obscured || each.mayBeOff ? IN_DOUBT : each.text, each]));
      this.byAddress.set(blocks, index);
    }
    return index.get(address) ?? (index.has(IN_DOUBT) ? "maybe" : "no");
  }

  instances(placed: WrittenImport): BlockInstance[] {
    const expansion = this.expansion(placed);
    return Array.isArray(expansion) ? expansion : [];
  }

  private readonly byResource = once(() =>
    groupBy(this.all(), (each) =>
      each.target && this.isHonoured(each) ? within(each.node.address, staticAddress(each.target)) : undefined,
    ),
  );

  private expansion(placed: WrittenImport): BlockInstance[] | UnknownValue {
    const known = this.expansions.get(placed) ?? this.startExpansion(placed);
    return Array.isArray(known) ? known : this.analysis.runs.plan.force(known);
  }

  /** Only a block that evaluates something to find its instances needs a cell, as that may lead back to it. */
  private startExpansion(placed: WrittenImport): Expansion {
    const isPlain = !placed.forEach && !placed.computedKey && !placed.node.parent;
    const expansion = isPlain ? this.expand(placed) : this.cellFor(placed);
    this.expansions.set(placed, expansion);
    return expansion;
  }

  private cellFor(placed: WrittenImport): Cell<BlockInstance[] | UnknownValue> {
    return this.analysis.runs.plan.cell(() => this.expand(placed));
  }

  private expand(placed: WrittenImport): BlockInstance[] {
    const { plan } = this.analysis.runs;
    if (!placed.node.parent) return this.expandIn(plan.root, placed);
    return plan.instancesOf(placed.node).flatMap((module) => this.expandIn(module, placed));
  }

  private expandIn(module: ModuleScope, placed: WrittenImport): BlockInstance[] {
    const { target, forEach: source } = placed;
    if (!target) return [];
    const outer = beforeTarget(this.analysis, placed, module);
    return source
      ? this.loop(module, outer, placed, target, source)
      : [this.instantiate(module, outer, placed, target)];
  }

  /** The instances of a block with `for_each`. */
  private loop(
    module: ModuleScope,
    outer: Scope,
    placed: WrittenImport,
    target: Address,
    source: Expression,
  ): BlockInstance[] {
    const instanceFor = (pass: Pass): BlockInstance =>
      this.instantiate(module, new IterationScope(outer, "each", pass.key, pass.value), placed, target);
    const { run } = module;
    const { engine } = this.analysis.inputs;
    const needsItsTarget = needsTarget(this.analysis, placed, source);
    let value = needsItsTarget && engine.has("refusesSelfReference") ? undefined : run.attempt(source, outer);
    if (!value || (needsItsTarget && countOf(value) === 0)) value = failed("for_each refers to the target");
    const whenOn = value.kind === "unknown" && value.cause.engine !== "lacks" ? valueWhenOn(source, outer) : undefined;
    if (whenOn) {
      run.claimInstances(whenOn.length, source);
      return whenOn.map((pass) => instanceFor(pass).inDoubt());
    }
    if (value.kind === "null" && !engine.has("refusesNullForEach")) return [];
    let passes = iterate(value) ?? run.fail({ message: "for_each must be a map, a set or a list", at: source });
    if (isListOrOddSet(value) && engine.has("refusesListForEach")) {
      const message = `${engine.name} takes a map, a tuple or a set of strings as for_each, and this is a ${value.kind === "list" ? "list" : "set of something else"}. Write { for i, v in COLLECTION : i => v }, or toset() of strings`;
      passes = run.fail({ message, at: source });
    }
    const missing = firstUnknown(value);
    if (missing?.cause.engine === "lacks" && engine.has("refusesPartlyKnownForEach")) passes = missing;
    if (value.marks & SENSITIVE && engine.has("refusesSensitiveImport")) {
      passes = run.fail({ message: "for_each must not be sensitive; wrap it in nonsensitive()", at: source });
    }
    if (!Array.isArray(passes)) {
      const scope = bind(outer, "each", doubtful(passes.cause.because, passes.cause.settle));
      return [new BlockInstance(placed, module, scope, absolute(module, target), { value: passes, source })];
    }
    run.claimInstances(passes.length, source);
    return passes.map(instanceFor);
  }

  private instantiate(module: ModuleScope, scope: Scope, placed: WrittenImport, target: Address): BlockInstance {
    if (!placed.computedKey || !placed.to) return new BlockInstance(placed, module, scope, absolute(module, target));
    let obscured: Obscurity | undefined;
    let marks = 0;
    const keyed = decodeEndpoint(placed.to, (source): InstanceKey => {
      let value = module.run.attempt(source, scope);
      marks |= value.marks;
      if (value.kind === "string") return value.value;
      const key = value.kind === "number" ? asInteger(value) : undefined;
      if (key !== undefined) return key;
      if (value.kind !== "unknown")
        value = module.run.fail({ message: "An instance key must be a string or a whole number", at: source });
      obscured ??= { value, source };
      return undefined;
    });
    return new BlockInstance(
      placed,
      module,
      scope,
      absolute(module, isAddress(keyed) ? keyed : target),
      obscured,
      Boolean(marks & SECRET),
    );
  }
}

/** Whether an expression is `[]`, `{}` or `toset([])`. */
function isEmptyCollection(expression: Expression): boolean {
  if (expression.kind === "wrapped") return isEmptyCollection(expression.inner);
  if (expression.kind === "call") return expression.name.startsWith("to") && expression.args.every(isEmptyCollection);
  if (expression.kind === "tuple") return expression.items.length === 0;
  return expression.kind === "object" && expression.entries.length === 0;
}

/** What `for_each = CONDITION ? COLLECTION : {}` loops over where it is switched on, if that is known. */
function valueWhenOn(forEach: Expression, scope: Scope): Pass[] | undefined {
  if (forEach.kind === "wrapped") return valueWhenOn(forEach.inner, scope);
  if (forEach.kind !== "conditional") return undefined;
  const [branch, other] = [forEach.whenTrue, forEach.whenFalse].filter((each) => !isEmptyCollection(each));
  if (!branch || other) return undefined;
  try {
    const passes = iterate(evaluate(branch, scope));
    return Array.isArray(passes) && passes.length > 0 ? passes : undefined;
  } catch (thrown) {
    // The condition may be there to guard against just this.
    if (thrown instanceof ExpressionError) return undefined;
    throw thrown;
  }
}

/** Even `CONDITION ? [1] : []` is a list. */
const isListOrOddSet = (value: Value): boolean =>
  value.kind === "list" ||
  (value.kind === "set" && value.items.some(({ kind }) => kind !== "string" && kind !== "unknown"));

const absolute = ({ path }: ModuleScope, address: Address): Address =>
  path.length === 0 ? address : { module: [...path, ...address.module], resource: address.resource };
