import { ExtData } from "@msgpack/msgpack";
import { isArgument } from "../provider/marked-config.js";
import { NESTING, type Attribute, type Block, type Values } from "../provider/schema.js";

/** A type or one of its nested blocks, as far as it is asked about. */
export interface Shape {
  /** The names of the blocks that lead to it. */
  readonly path: readonly string[];
  readonly arguments: readonly Attribute[];
  readonly children: readonly Shape[];
  /** It is an argument that holds a list of objects, which the SDK lets a configuration write as blocks. */
  readonly attribute?: Attribute;
  readonly isRequired: boolean;
  /** Its value is one object, and no list of them. */
  readonly isSingle: boolean;
  /** Its blocks form a set, in which any change makes another element. */
  readonly isSet: boolean;
}

/** A few types nest thousands of blocks. They are asked about as deep as this many blocks go. */
const MOST_BLOCKS = 120;

/** The body of an argument that holds a list or a set of objects. */
function objectsIn({ type }: Attribute): Block | undefined {
  const [collection, element] = JSON.parse(type) as [unknown, unknown];
  if (!["list", "set"].includes(String(collection)) || !Array.isArray(element) || element[0] !== "object") return;
  const flags = { description: "", required: false, optional: true, computed: false, sensitive: false };
  const members = Object.entries(element[1] as object);
  return { attributes: members.map(([name, each]) => ({ name, type: JSON.stringify(each), ...flags })), blocks: [] };
}

function childrenOf(block: Block, path: readonly string[], depth: number): Shape[] {
  if (path.length >= depth) return [];
  const shapeOf = (inner: Block, name: string): Omit<Shape, "isRequired" | "isSingle" | "isSet"> => ({
    path: [...path, name],
    arguments: inner.attributes.filter((each) => each.required || each.optional),
    children: childrenOf(inner, [...path, name], depth),
  });
  const blocks = block.blocks
    .filter(({ name }) => name !== "timeouts")
    .map((each) => ({
      ...shapeOf(each.block, each.name),
      isRequired: each.minItems > 0,
      isSingle: each.nesting === NESTING.single,
      isSet: each.nesting === NESTING.set,
    }));
  const attributes = block.attributes.filter(isArgument).flatMap((attribute) => {
    const inner = objectsIn(attribute);
    return inner
      ? {
          ...shapeOf(inner, attribute.name),
          attribute,
          isRequired: attribute.required,
          isSingle: false,
          isSet: attribute.type.startsWith('["set"'),
        }
      : [];
  });
  return [...blocks, ...attributes];
}

/** A shape and all those within it. */
export const allShapes = (shape: Shape): Shape[] => [shape, ...shape.children.flatMap(allShapes)];

/** The shape of a type, and the depth at which it is cut off, if it is. */
export function shapeOfType(block: Block): { shape: Shape; depth: number | undefined } {
  const at = (depth: number): Shape => ({
    path: [],
    arguments: block.attributes.filter(isArgument),
    children: childrenOf(block, [], depth),
    isRequired: true,
    isSingle: true,
    isSet: false,
  });
  for (let depth = 1; ; depth++) {
    const deeper = allShapes(at(depth + 1)).length;
    if (deeper === allShapes(at(depth)).length) return { shape: at(depth), depth: undefined };
    if (deeper > MOST_BLOCKS) return { shape: at(depth), depth };
  }
}

export const nameOf = ({ path }: Shape): string => path.at(-1) ?? "";

/** The dotted path of one of a shape's arguments or blocks. */
export const pathIn = ({ path }: Shape, name: string): string => [...path, name].join(".");

/** A value that the engine does not know yet. */
export const UNKNOWN = new ExtData(0, new Uint8Array([0]));

/** `""`, `0`, `false` or an empty collection. */
export function zeroOf({ type }: Attribute): unknown {
  if (type.startsWith('["list"') || type.startsWith('["set"')) return [];
  if (type.startsWith('["map"')) return {};
  return { '"string"': "", '"number"': 0, '"bool"': false }[type] ?? null;
}

/** How to make up a configuration. */
export interface Filling {
  /** Null or undefined leaves the argument out. */
  value(argument: Attribute, shape: Shape): unknown;
  has(block: Shape): boolean;
}

/** A configuration with one of each block that is wanted. */
export function fill(shape: Shape, filling: Filling): Values {
  const values: Values = {};
  for (const argument of shape.arguments) values[argument.name] = filling.value(argument, shape) ?? null;
  for (const child of shape.children) {
    if (child.attribute) values[nameOf(child)] = null;
    if (!filling.has(child)) continue;
    const inner = fill(child, filling);
    values[nameOf(child)] = child.isSingle ? inner : [inner];
  }
  return values;
}

/** The values of the first block at a path. */
export function valuesAt(values: Values | undefined, path: readonly string[]): Values | undefined {
  let current: unknown = values;
  for (const name of path) {
    const next = (current as Values | undefined)?.[name];
    current = (Array.isArray(next) ? next[0] : next) ?? undefined;
  }
  return current instanceof ExtData ? undefined : (current as Values | undefined);
}
