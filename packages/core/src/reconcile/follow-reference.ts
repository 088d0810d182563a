import type { InstanceKey } from "../address/address.js";
import { argument } from "../config/body.js";
import type { Repeatable } from "../config/module.js";
import { setArgument } from "../edit/edit-body.js";
import type { HclValue } from "../edit/write-hcl.js";
import type { Scope } from "../evaluate/scope.js";
import { isUnknown } from "../run/expansion.js";
import type { ModuleScope } from "../run/module-scope.js";
import { referentOf } from "../run/resolve-reference.js";
import { joinPath } from "../source/path.js";
import type { Span } from "../source/span.js";
import type { Block, Expression, Reference } from "../syntax/tree.js";
import {
  below,
  edit,
  further,
  moduleContext,
  stuck,
  withName,
  withoutOverrides,
  type Candidate,
  type Context,
} from "./candidate.js";
import { beforeConversion } from "./follow-call.js";
import { follow, pathOf, valueIn } from "./follow-expression.js";
import type { Wish } from "./wishes.js";

/** The context of one instance of a resource or a module call, in which `each.value` leads into `for_each`. */
export function instanceContext(
  module: ModuleScope,
  { repetition }: Repeatable,
  key: InstanceKey,
  scope: Scope,
): Context {
  const outer = moduleContext(module);
  return withName(outer, scope, "each", (wish) => {
    const isValue = repetition?.kind === "for_each" && wish.path[0] === "value";
    if (!isValue) return [];
    const candidates = follow(repetition.expression, outer, below([String(key)], further(wish)));
    return withoutOverrides(candidates);
  });
}

const isWhole = ({ path, action }: Wish): boolean => path.length === 0 && action === "set";

function inValueOf(
  module: ModuleScope,
  name: string,
  expression: Expression,
  context: Context,
  wish: Wish,
): Candidate[] {
  return follow(expression, context, beforeConversion(wish, module.variable(name), valueIn(context, expression)));
}

function inDefault(module: ModuleScope, name: string, block: Block, wish: Wish): Candidate[] {
  const fallback = argument(block, "default");
  return fallback ? inValueOf(module, name, fallback, moduleContext(module), wish) : [];
}

/** The wish as a whole new value of a variable, where the default is an empty map or is replaced. */
function asWholeValue(module: ModuleScope, name: string, wish: Wish): HclValue | undefined {
  if (isWhole(wish)) return wish.value as HclValue;
  const current = module.variable(name);
  const [key, ...deeper] = wish.path;
  const isEmptyMap = current !== undefined && "entries" in current && current.entries.size === 0;
  const isOneKey = typeof key === "string" && deeper.length === 0 && wish.action === "set";
  return isEmptyMap && isOneKey ? { [key]: wish.value as HclValue } : undefined;
}

const isExpression = (at: Span): at is Expression => "kind" in at;

function inRootVariable(module: ModuleScope, name: string, block: Block, wish: Wish): Candidate[] {
  const { assignments, plan, directory } = module.run.shared.inputs;
  const assigned = assignments.values.get(name);
  if (plan?.variables.has(name))
    return stuck(block, `the plan has a value of var.${name} that no file here gives it, so edit it where it is set`);
  if (!assigned) {
    // Other environments share the default, and not the file.
    const file = assignments.lastFile;
    const value = asWholeValue(module, name, wish);
    const inFile = file && value !== undefined ? edit(block, setArgument(file, name, value)) : [];
    return [...inDefault(module, name, block, wish), ...inFile];
  }
  if ("expression" in assigned) return inValueOf(module, name, assigned.expression, moduleContext(module), wish);
  // An included file of Terragrunt serves other units too.
  const isOwnInput = "at" in assigned && assigned.at.file.path === joinPath(directory, "terragrunt.hcl");
  if (isOwnInput && isExpression(assigned.at) && !["reference", "call"].includes(assigned.at.kind))
    return inValueOf(module, name, assigned.at, moduleContext(module), wish);
  return stuck("at" in assigned ? assigned.at : block, `var.${name} is set by ${assigned.source}`);
}

function inVariable(module: ModuleScope, name: string, wish: Wish): Candidate[] {
  const block = module.node.module.variables.get(name);
  const { caller } = module;
  if (!block) return [];
  if (!caller) return inRootVariable(module, name, block, wish);
  const passed = argument(caller.call.block, name);
  if (passed)
    return inValueOf(module, name, passed, instanceContext(caller.module, caller.call, caller.key, caller.scope), wish);
  const value = asWholeValue(module, name, wish);
  const inCall = value === undefined ? [] : edit(caller.call.block, setArgument(caller.call.block, name, value));
  return [...inCall, ...inDefault(module, name, block, wish)];
}

function inOutput(module: ModuleScope, name: string, wish: Wish): Candidate[] {
  const children = module.children(name);
  if (!children || isUnknown(children)) return [];
  const isRepeated = !children.has(undefined);
  const child = children.get(isRepeated ? (wish.path[0] as InstanceKey) : undefined);
  const inChild = isRepeated ? further(wish) : wish;
  const value = argument(child?.node.module.outputs.get(String(inChild.path[0])), "value");
  return child && value ? follow(value, moduleContext(child), further(inChild)) : [];
}

/** Follows a wish to where the value that a reference names is written. */
export function followReference(reference: Reference, context: Context, wish: Wish): Candidate[] {
  const { module } = context;
  const named = context.names.get(reference.root);
  const { kind, name, used } = referentOf(reference);
  const path = pathOf(reference.steps.slice(named ? 0 : used), context);
  if (!path) return [];
  const inner = below(path, wish);
  if (named) return named(inner);
  if (kind === "var") return inVariable(module, name, inner);
  if (kind === "module") return inOutput(module, name, inner);
  if (kind === "resource") return stuck(reference, `the value comes from ${name}`);
  const local = kind === "local" ? module.node.module.locals.get(name) : undefined;
  return local ? follow(local.expression, moduleContext(module), inner) : [];
}
