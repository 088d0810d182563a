import { within } from "../address/address.js";
import { argument } from "../config/body.js";
import type { ModuleNode } from "../config/module-tree.js";
import { formatProviderReference } from "../config/provider-reference.js";
import { referentOf } from "../run/resolve-reference.js";
import { referencesIn } from "../syntax/references.js";
import type { Body, Expression, Reference } from "../syntax/tree.js";

/** Arguments whose names look like references and are none. */
const NOT_REFERENCES = new Set(["provider", "providers", "ignore_changes", "iterator"]);

/** The references in a body and in its nested blocks. */
export const referencesOfBody = (body: Body): Reference[] => [
  ...body.attributes.flatMap(({ name, expression }) => (NOT_REFERENCES.has(name) ? [] : referencesIn(expression))),
  ...body.blocks.flatMap(referencesOfBody),
];

/** The name of the output that a reference to a module call reads. */
export function outputName({ steps }: Reference): string | undefined {
  const after = steps.slice(1).flatMap((step) => (step.kind === "splat" ? step.steps : [step]));
  return after.find((step) => step.kind === "attribute")?.name;
}

/** The blocks that a reference names, by their addresses without keys. */
export function targetsOf(node: ModuleNode, reference: Reference): string[] {
  const { kind, name } = referentOf(reference);
  if (kind === "var" || kind === "local") return [within(node.address, `${kind}.${name}`)];
  if (kind === "resource") return node.module.resources.has(name) ? [within(node.address, name)] : [];
  if (kind !== "module") return [];
  const [call, output] = [within(node.address, `module.${name}`), outputName(reference)];
  const outputs = output === undefined ? [...(node.children.get(name)?.module.outputs.keys() ?? [])] : [output];
  return [call, ...outputs.map((each) => `${call}.output.${each}`)];
}

/** For each block of the module tree, by its address without keys: a function that lists what it refers to. */
export function indexReferences(nodes: readonly ModuleNode[], targets = targetsOf): Map<string, () => string[]> {
  const index = new Map<string, () => string[]>();
  const inExpression = (expression: Expression | undefined): Reference[] =>
    expression ? referencesIn(expression) : [];
  for (const node of nodes) {
    const add = (name: string, references: () => Reference[], from = node): void => {
      const enclosing = node.address === "" ? [] : [node.address];
      index.set(within(node.address, name), () => [
        ...new Set([...references().flatMap((each) => targets(from, each)), ...enclosing]),
      ]);
    };
    const { variables, locals, outputs, resources, calls, providers } = node.module;
    for (const name of variables.keys())
      add(`var.${name}`, () => inExpression(argument(node.call?.block, name)), node.parent);
    for (const [name, { expression }] of locals) add(`local.${name}`, () => referencesIn(expression));
    for (const [name, block] of outputs) add(`output.${name}`, () => referencesOfBody(block));
    for (const [name, { block }] of resources) add(name, () => referencesOfBody(block));
    for (const [name, { repetition, block }] of calls) {
      add(`module.${name}`, () => [repetition?.expression, argument(block, "depends_on")].flatMap(inExpression));
    }
    for (const provider of providers)
      add(`provider.${formatProviderReference(provider)}`, () => referencesOfBody(provider.block));
  }
  return index;
}
