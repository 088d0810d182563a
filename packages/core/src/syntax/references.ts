import type { Body, Call, Expression, Reference, Step } from "./tree.js";

/** The references of an expression in source order, without those to names that a `for` within it binds. */
export function referencesIn(expression: Expression): Reference[] {
  const references: Reference[] = [];
  walk(expression, [], (node, bound) => {
    if (node.kind === "reference" && !bound.includes(node.root)) references.push(node);
  });
  return references;
}

/** The function calls of an expression in source order. */
export function callsIn(expression: Expression): Call[] {
  const calls: Call[] = [];
  walk(expression, [], (node) => {
    if (node.kind === "call") calls.push(node);
  });
  return calls;
}

/** An expression and all that it consists of. */
export function subexpressions(expression: Expression): Expression[] {
  const nodes: Expression[] = [];
  walk(expression, [], (node) => nodes.push(node));
  return nodes;
}

/** The expressions of a body's arguments, and of those in its nested blocks. */
export const expressionsOf = (body: Body): Expression[] => [
  ...body.attributes.map(({ expression }) => expression),
  ...body.blocks.flatMap(expressionsOf),
];

type Bound = readonly (string | undefined)[];

function walk(node: Expression, bound: Bound, visit: (node: Expression, bound: Bound) => void): void {
  visit(node, bound);
  for (const child of childrenOf(node)) walk(child, bound, visit);
  if (node.kind !== "for") return;
  const inner = [...bound, node.keyName, node.valueName];
  for (const child of [node.key, node.value, node.filter]) if (child) walk(child, inner, visit);
}

function keysOf(steps: readonly Step[]): Expression[] {
  const keys: Expression[] = [];
  for (const step of steps) {
    if (step.kind === "index") keys.push(step.key);
    else if (step.kind === "splat") for (const key of keysOf(step.steps)) keys.push(key);
  }
  return keys;
}

/** The subexpressions that are evaluated in the same scope as their parent. */
function childrenOf(node: Expression): readonly Expression[] {
  switch (node.kind) {
    case "reference":
      return keysOf(node.steps);
    case "traversal":
      return [node.source, ...keysOf(node.steps)];
    case "tuple":
      return node.items;
    case "object":
      return node.entries.flatMap(({ key, value }) => [key, value]);
    case "call":
      return node.args;
    case "wrapped":
      return [node.inner];
    case "template":
      return node.parts;
    case "unary":
      return [node.operand];
    case "operation":
      return [node.first, ...node.rest.map(({ operand }) => operand)];
    case "conditional":
      return [node.condition, node.whenTrue, node.whenFalse];
    case "for":
      return [node.collection];
    default:
      return [];
  }
}
