import type { Attribute, Block, Values } from "./schema.js";

/** A configuration in which each top-level text or number can be recognised. */
export interface MarkedConfig {
  readonly values: Values;
  /** The argument that each marker stands for. */
  readonly argumentOf: ReadonlyMap<string, string>;
}

const NAMING = /(^|_)(name|identifier|id|arn|bucket|qualifier)$/;
const DOCUMENT = /(^|_)(policy|document|json|definition|pattern|content|body)$/;
const POLICY = '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"*","Resource":"*"}]}';
const DEEPEST = 4;

/** Whether a configuration can set the attribute. The SDK marks every `id` as optional. */
export const isArgument = (attribute: Attribute): boolean =>
  attribute.required || (attribute.optional && attribute.name !== "id");

function dummy({ name, type }: Attribute, serial: number): unknown {
  const word = `zr${String(serial).padStart(3, "0")}x`;
  const text = /arns?$/.test(name) ? `arn:aws:svc:us-west-2:123456789012:kind/${word}` : word;
  if (type === '"string"') return DOCUMENT.test(name) ? POLICY : text;
  if (type === '"number"') return 7000 + serial;
  if (type === '"bool"') return serial % 2 === 0;
  if (/^\["(list|set)","string"\]$/.test(type)) return [text];
  return type === '["map","string"]' ? { key: text } : null;
}

/** Which arguments and blocks a marked configuration has besides the required ones. */
export interface Extras {
  readonly argument: (attribute: Attribute) => boolean;
  readonly blocks: boolean;
}

/** A configuration with only what is required. */
export const REQUIRED: Extras = { argument: () => false, blocks: false };

/** The ways to configure a type, in the order in which to try them. */
export const VARIANTS: readonly Extras[] = [
  { argument: ({ name, type }) => type === '"string"' && NAMING.test(name), blocks: false },
  { argument: ({ name }) => name === "name", blocks: false },
  { argument: ({ name }) => name === "name", blocks: true },
];

/** A `start` that gives every argument another value than the default one does. Being odd, it turns each bool around. */
export const OTHER_START = 501;

/** Makes up a configuration. Another `start` gives every argument another value. */
export function markedConfig(schema: Block, extras: Extras, start = 0): MarkedConfig {
  let serial = start;
  const fill = (block: Block, depth: number): Values => {
    const values: Values = {};
    for (const attribute of block.attributes.filter(isArgument)) {
      if (attribute.required || (depth === 0 && extras.argument(attribute))) {
        values[attribute.name] = dummy(attribute, (serial += 2));
      }
    }
    for (const { name, block: inner, minItems, maxItems } of block.blocks) {
      const wanted = minItems > 0 || (extras.blocks && name !== "timeouts" && (depth === 0 || maxItems === 0));
      if (wanted && depth < DEEPEST) values[name] = [fill(inner, depth + 1)];
    }
    return values;
  };
  const values = fill(schema, 0);
  const marked = Object.entries(values).filter(([, value]) => typeof value === "number" || typeof value === "string");
  return { values, argumentOf: new Map(marked.map(([name, value]) => [String(value), name])) };
}
