import { argument, listItems, literalText } from "../config/body.js";
import type { Module } from "../config/module.js";
import { expressionsOf, subexpressions } from "../syntax/references.js";
import type { Expression, Step } from "../syntax/tree.js";

/** The workspaces that a root module's own maps and comparisons name. */
export interface NamedWorkspaces {
  readonly names: readonly string[];
  /** A map is indexed by the workspace, so that no other one can be in use. */
  readonly isComplete: boolean;
}

const attributeName = (step: Step | undefined): string | undefined =>
  step?.kind === "attribute" ? step.name : undefined;

/** The expression that stands behind a local, a variable's default or a member of either. Else the expression itself. */
function resolved(expression: Expression | undefined, module: Module, depth = 0): Expression | undefined {
  if (expression?.kind === "wrapped") return resolved(expression.inner, module, depth);
  // Locals may refer to each other in a cycle.
  if (expression?.kind !== "reference" || depth > 10) return expression;
  const [name = "", ...members] = expression.steps.map(attributeName);
  if (expression.root !== "local" && expression.root !== "var") return expression;
  const declared =
    expression.root === "local" ? module.locals.get(name)?.expression : argument(module.variables.get(name), "default");
  let value = resolved(declared, module, depth + 1);
  for (const member of members) {
    const entry = value?.kind === "object" ? value.entries.find(({ key }) => literalText(key) === member) : undefined;
    value = resolved(entry?.value, module, depth + 1);
  }
  return value;
}

/** Collects the names that the expressions of one module hold against the workspace. */
class Collector {
  readonly compared = new Set<string>();
  readonly indexes: string[][] = [];

  constructor(private readonly module: Module) {}

  visit(node: Expression): void {
    if (node.kind === "operation") {
      const operands = [node.first, ...node.rest.map(({ operand }) => operand)];
      node.rest.forEach(({ operator, operand }, index) => {
        if (operator === "==" || operator === "!=") this.compare(operands[index], operand);
      });
    } else if (node.kind === "call" && this.isWorkspace(node.args[1])) {
      const collection = resolved(node.args[0], this.module);
      const names = node.name === "lookup" ? keysOf(collection) : listItems(collection).map(literalText);
      if (node.name === "lookup" || node.name === "contains")
        for (const name of names) if (name) this.compared.add(name);
    } else if (node.kind === "reference" || node.kind === "traversal") {
      const at = node.steps.findIndex((step) => step.kind === "index" && this.isWorkspace(step.key));
      if (at < 0) return;
      const map = node.kind === "reference" ? { ...node, steps: node.steps.slice(0, at) } : node.source;
      const keys = node.kind === "traversal" && at > 0 ? [] : keysOf(resolved(map, this.module));
      if (keys.length > 0) this.indexes.push(keys);
    }
  }

  private compare(left: Expression | undefined, right: Expression): void {
    const other = this.isWorkspace(left) ? right : this.isWorkspace(right) && left;
    const name = other ? literalText(resolved(other, this.module)) : undefined;
    if (name) this.compared.add(name);
  }

  private isWorkspace(expression: Expression | undefined): boolean {
    const value = resolved(expression, this.module);
    return (
      value?.kind === "reference" &&
      /^(?:terraform|tofu)$/.test(value.root) &&
      attributeName(value.steps[0]) === "workspace"
    );
  }
}

const keysOf = (map: Expression | undefined): string[] =>
  map?.kind === "object" ? map.entries.flatMap(({ key }) => literalText(key) ?? []) : [];

/** Whether a module reads the name of the workspace. */
export const readsWorkspace = ({ files }: Module): boolean => files.some(({ text }) => text.includes(".workspace"));

/** The workspaces that a module names. */
export function namedWorkspaces(module: Module): NamedWorkspaces {
  if (!readsWorkspace(module)) return { names: [], isComplete: false };
  const { locals, resources, calls, providers, outputs, imports } = module;
  const repeatable = [...resources.values(), ...calls.values(), ...providers];
  const blocks = [...repeatable.map(({ block }) => block), ...outputs.values(), ...imports];
  const expressions = [...[...locals.values()].map(({ expression }) => expression), ...blocks.flatMap(expressionsOf)];
  const collector = new Collector(module);
  const nodes = expressions.flatMap(subexpressions);
  for (const node of nodes) collector.visit(node);

  const names = [...new Set([...collector.indexes.flat(), ...collector.compared])].sort();
  // An index that is the whole of a local has no try() or condition around it, and fails for any other workspace.
  const bare = new Collector(module);
  for (const { expression } of locals.values()) bare.visit(expression);
  const [required] = bare.indexes;
  return required
    ? { names: names.filter((name) => required.includes(name)), isComplete: true }
    : { names, isComplete: false };
}
