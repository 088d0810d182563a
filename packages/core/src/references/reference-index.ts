import { within } from "../address/address.js";
import type { ModuleNode } from "../config/module-tree.js";
import { formatProviderReference } from "../config/provider-reference.js";
import type { BlockReference } from "../model/declarations.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { nearestAmong } from "../source/nearest.js";
import { once } from "../source/once.js";
import { referentOf } from "../run/resolve-reference.js";
import { referencesIn } from "../syntax/references.js";
import type { Attribute, Body, Reference } from "../syntax/tree.js";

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

/** The declared blocks that a reference names, by their addresses without keys. */
export function targetsOf(node: ModuleNode, reference: Reference): string[] {
  const { kind, name } = referentOf(reference);
  const { variables, locals, resources, calls } = node.module;
  if (kind === "var") return variables.has(name) ? [within(node.address, `var.${name}`)] : [];
  if (kind === "local") return locals.has(name) ? [within(node.address, `local.${name}`)] : [];
  if (kind === "resource") return resources.has(name) ? [within(node.address, name)] : [];
  if (kind !== "module" || !calls.has(name)) return [];
  const call = within(node.address, `module.${name}`);
  const named = outputName(reference);
  const declared = node.children.get(name)?.module.outputs;
  const outputs = named === undefined ? [...(declared?.keys() ?? [])] : [named].filter((each) => declared?.has(each));
  return [call, ...outputs.map((each) => `${call}.output.${each}`)];
}

/** Where a block gets its values from. */
interface Referrer {
  /** The module that the block is declared in. */
  readonly owner: ModuleNode;
  /** The module that its expressions are written in. For a variable, that is the caller's. */
  readonly scope: ModuleNode;
  readonly body: Body;
}

const bodyOf = (attributes: readonly Attribute[]): Body => ({ attributes, blocks: [] });

function* referrersIn(node: ModuleNode): Generator<[name: string, body: Body, scope?: ModuleNode]> {
  const { variables, locals, outputs, resources, calls, providers } = node.module;
  const passed = groupBy(node.call?.block.attributes ?? [], ({ name }) => name);
  for (const name of variables.keys()) yield [`var.${name}`, bodyOf(passed.get(name) ?? []), node.parent];
  for (const [name, local] of locals) yield [`local.${name}`, bodyOf([local])];
  for (const [name, block] of outputs) yield [`output.${name}`, block];
  for (const [name, { block }] of resources) yield [name, block];
  for (const provider of providers) yield [`provider.${formatProviderReference(provider)}`, provider.block];
  for (const [name, { block }] of calls) {
    // Its other arguments are the references of the module's variables.
    const attributes = block.attributes.filter((each) => ["count", "for_each", "depends_on"].includes(each.name));
    yield [`module.${name}`, { attributes, blocks: block.blocks }];
  }
}

/** What each block of a module tree refers to. Blocks are named by their addresses without keys. */
export class ReferenceIndex {
  private readonly referrers = new Map<string, Referrer>();

  constructor(
    nodes: readonly ModuleNode[],
    private readonly targets = targetsOf,
  ) {
    for (const owner of nodes) {
      for (const [name, body, scope = owner] of referrersIn(owner)) {
        this.referrers.set(within(owner.address, name), { owner, scope, body });
      }
    }
  }

  /** The address of a declared block, from one that may have keys. */
  declared(address: string): string {
    const plain = this.referrers.has(address) ? address : address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
    if (this.referrers.has(plain)) return plain;
    const nearest = nearestAmong([...this.referrers.keys()])(plain, 3);
    throw new InputError(`The configuration declares no ${plain}.${nearest ? ` Did you mean ${nearest}?` : ""}`);
  }

  /** The references in a block, or in one of its arguments or types of nested block. */
  from(address: string, argument?: string): BlockReference[] {
    const referrer = this.referrers.get(address);
    if (!referrer) return [];
    const { scope, body } = referrer;
    const part =
      argument === undefined
        ? body
        : {
            attributes: body.attributes.filter(({ name }) => name === argument),
            blocks: body.blocks.filter(({ type, labels }) => (type === "dynamic" ? labels[0] : type) === argument),
          };
    return referencesOfBody(part).flatMap((at) => this.targets(scope, at).map((to) => ({ from: address, to, at })));
  }

  /** All that a block waits for: what it refers to, and the call of its module. */
  needs(address: string): string[] {
    const call = this.referrers.get(address)?.owner.address;
    return [...new Set([...this.from(address).map(({ to }) => to), ...(call ? [call] : [])])];
  }

  /** The references to a block. */
  to(address: string): readonly BlockReference[] {
    return this.byTarget().get(address) ?? [];
  }

  private readonly byTarget = once(() =>
    groupBy(
      [...this.referrers.keys()].flatMap((address) => this.from(address)),
      ({ to }) => to,
    ),
  );
}
