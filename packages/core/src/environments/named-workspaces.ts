import { argument, listItems, literalText } from "../config/body.js";
import type { Module } from "../config/module.js";
import type { Assignments } from "../load/assignments.js";
import { earlyText } from "../load/early-text.js";
import { expressionsOf, subexpressions } from "../syntax/references.js";
import type { Expression, Step } from "../syntax/tree.js";

/** The workspaces that a root module's own maps and comparisons name. */
export interface NamedWorkspaces {
  readonly names: readonly string[];
  /** A map is indexed by the workspace, so that no other one can be in use. */
  readonly isComplete: boolean;
}

/** Locals may refer to each other in a cycle, so only so many references in a row are followed. */
const MOST_REFERENCES = 10;

const attributeName = (step: Step | undefined): string | undefined =>
  step?.kind === "attribute" ? step.name : undefined;

/** The expression that stands behind a local, a variable's default or a member of either. Else the expression itself. */
function resolved(expression: Expression | undefined, module: Module, depth = 0): Expression | undefined {
  if (expression?.kind === "wrapped") return resolved(expression.inner, module, depth);
  if (expression?.kind !== "reference" || depth > MOST_REFERENCES) return expression;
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

  constructor(
    private readonly module: Module,
    private readonly textOf: (expression: Expression | undefined) => string | undefined,
  ) {}

  visit(node: Expression): void {
    if (node.kind === "operation") {
      const operands = [node.first, ...node.rest.map(({ operand }) => operand)];
      node.rest.forEach(({ operator, operand }, index) => {
        if (operator !== "==" && operator !== "!=") return;
        this.compare(operands[index], [operand]);
        this.compare(operand, [operands[index]]);
      });
    } else if (node.kind === "call" && (node.name === "lookup" || node.name === "contains")) {
      const collection = resolved(node.args[0], this.module);
      this.compare(node.args[1], node.name === "lookup" ? keysOf(collection) : listItems(collection));
    } else if (node.kind === "reference" || node.kind === "traversal") {
      node.steps.forEach((step, at) => {
        if (step.kind !== "index" || (node.kind === "traversal" && at > 0) || this.prefixOf(step.key) === undefined)
          return;
        const map = node.kind === "reference" ? { ...node, steps: node.steps.slice(0, at) } : node.source;
        const names = this.namesFor(step.key, keysOf(resolved(map, this.module)));
        if (names.length > 0) this.indexes.push(names);
      });
    }
  }

  private compare(workspace: Expression | undefined, values: readonly (Expression | undefined)[]): void {
    for (const name of this.namesFor(workspace, values)) this.compared.add(name);
  }

  /** The workspaces for which an expression has one of these values. */
  private namesFor(workspace: Expression | undefined, values: readonly (Expression | undefined)[]): string[] {
    const prefix = this.prefixOf(workspace);
    if (prefix === undefined) return [];
    return values.flatMap((value) => literalText(resolved(value, this.module)) ?? []).map((text) => prefix + text);
  }

  /** What stands before an expression's value in the workspace's name. Undefined where it is no part of that name. */
  private prefixOf(expression: Expression | undefined): string | undefined {
    const value = resolved(expression, this.module);
    if (value?.kind === "call" && value.name === "trimprefix") {
      return isWorkspace(resolved(value.args[0], this.module)) ? this.textOf(value.args[1]) : undefined;
    }
    return isWorkspace(value) ? "" : undefined;
  }
}

const isWorkspace = (value: Expression | undefined): boolean =>
  value?.kind === "reference" &&
  /^(?:terraform|tofu)$/.test(value.root) &&
  attributeName(value.steps[0]) === "workspace";

const keysOf = (map: Expression | undefined): Expression[] =>
  map?.kind === "object" ? map.entries.map(({ key }) => key) : [];

/** Whether a module reads the name of the workspace. */
export const readsWorkspace = ({ files }: Module): boolean => files.some(({ text }) => text.includes(".workspace"));

/** The workspaces that a module names. */
export function namedWorkspaces(module: Module, assignments: Assignments): NamedWorkspaces {
  if (!readsWorkspace(module)) return { names: [], isComplete: false };
  const { locals, resources, calls, providers, outputs, imports } = module;
  const repeatable = [...resources.values(), ...calls.values(), ...providers];
  const blocks = [...repeatable.map(({ block }) => block), ...outputs.values(), ...imports];
  const expressions = [...[...locals.values()].map(({ expression }) => expression), ...blocks.flatMap(expressionsOf)];
  const textOf = (expression: Expression | undefined) => earlyText(expression, module, assignments);
  const collector = new Collector(module, textOf);
  const nodes = expressions.flatMap(subexpressions);
  for (const node of nodes) collector.visit(node);

  const names = [...new Set([...collector.indexes.flat(), ...collector.compared])].sort();
  // An index that is the whole of a local has no try() or condition around it, and fails for any other workspace.
  const bare = new Collector(module, textOf);
  for (const { expression } of locals.values()) bare.visit(expression);
  const [required] = bare.indexes;
  return required
    ? { names: names.filter((name) => required.includes(name)), isComplete: true }
    : { names, isComplete: false };
}
