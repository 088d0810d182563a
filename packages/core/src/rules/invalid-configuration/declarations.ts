import { staticAddress, resourceName } from "../../address/address.js";
import { argument, literalBool } from "../../config/body.js";
import type { ModuleNode } from "../../config/module-tree.js";
import type { Module } from "../../config/module.js";
import type { Problem } from "../../pack/rule.js";
import { referentOf } from "../../run/resolve-reference.js";
import { nearestAmong } from "../../source/nearest.js";
import { referencesIn } from "../../syntax/references.js";
import type { Block } from "../../syntax/tree.js";

const OF_THE_CALL = ["source", "version", "count", "for_each", "depends_on", "providers", "ignore_nested_deprecations"];
const RESERVED_VARIABLES = ["source", "version", "count", "for_each", "depends_on", "providers", "lifecycle", "locals"];

/** What is wrong with a variable's declaration, whatever value it gets. */
export function* variableProblems(name: string, block: Block): Generator<Problem> {
  const isOn = (option: string): boolean => literalBool(argument(block, option)) === true;
  const fallback = argument(block, "default");
  if (RESERVED_VARIABLES.includes(name)) {
    yield {
      message: `A variable cannot be called ${name}, since module blocks use that name.`,
      fix: "Rename it.",
      at: block,
    };
  }
  if (fallback?.kind === "literal" && fallback.value === null && literalBool(argument(block, "nullable")) === false) {
    yield {
      message: `var.${name} is not nullable, and its default is null.`,
      fix: "Drop one of the two.",
      at: fallback,
    };
  }
  if (isOn("const") && (isOn("sensitive") || isOn("ephemeral"))) {
    yield {
      message: `var.${name} is const, and so can be neither sensitive nor ephemeral.`,
      fix: "Drop one of the two.",
      at: block,
    };
  }
  for (const validation of block.blocks) {
    const condition = argument(validation, "condition");
    const referents = condition ? referencesIn(condition).map(referentOf) : [];
    if (condition && !referents.some((each) => each.kind === "var" && each.name === name)) {
      yield {
        message: `The validation does not refer to var.${name}.`,
        fix: "Make it test the variable, or delete it.",
        at: condition,
      };
    }
  }
}

/** The arguments of a module call that the module has no variable for. */
export function* callProblems({ call, module, address }: ModuleNode): Generator<Problem> {
  if (!call || module.diagnostics.length > 0) return;
  for (const attribute of call.block.attributes) {
    const { name } = attribute;
    if (OF_THE_CALL.includes(name) || name === "//" || module.variables.has(name)) continue;
    const nearest = nearestAmong([...module.variables.keys()])(name, 2);
    const fix = nearest ? `Did you mean ${nearest}?` : "Delete the argument, or declare the variable in the module.";
    yield { message: `${address} has no variable ${name}.`, fix, at: attribute };
  }
}

/** A `removed` block says that something is gone from the configuration, so it must be. */
export function* removalProblems(node: ModuleNode): Generator<Problem> {
  for (const { from, at } of node.module.removals) {
    let inner: ModuleNode | undefined = node;
    for (const { name } of from.resource ? from.module : from.module.slice(0, -1)) inner = inner?.children.get(name);
    const isDeclared = from.resource
      ? inner?.module.resources.has(resourceName(from.resource))
      : inner?.module.calls.has(from.module.at(-1)?.name ?? "");
    if (!isDeclared) continue;
    const message = `A removed block names ${staticAddress(from)}, and the configuration still declares it.`;
    yield {
      message,
      fix: "Delete the removed block if that is to stay, or else its declaration and any import of it.",
      at,
    };
  }
}

/** A block in an override file needs one of the same name to be laid over. */
export function* overrideProblems({ parsedFiles }: Module): Generator<Problem> {
  const overrides = parsedFiles.filter(({ isOverride }) => isOverride).flatMap(({ body }) => body.blocks);
  if (overrides.length === 0) return;
  const nameOf = ({ type, labels }: Block): string => [type, ...labels].join(".");
  const bases = new Set(parsedFiles.flatMap(({ body, isOverride }) => (isOverride ? [] : body.blocks.map(nameOf))));
  for (const block of overrides) {
    if (["variable", "output", "module", "resource", "data"].includes(block.type) && !bases.has(nameOf(block))) {
      yield {
        message: `There is no ${nameOf(block)} for this override to change.`,
        fix: "Move it to an ordinary file.",
        at: block,
      };
    }
  }
}
