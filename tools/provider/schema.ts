/** An attribute in a provider's schema. */
export interface Attribute {
  readonly name: string;
  /** The type as JSON text, such as `"string"` with its quotes, or `["list","string"]`. */
  readonly type: string;
  readonly description: string;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
}

/** The protocol's numbers for the ways in which a block is nested. */
export const NESTING = { single: 1, list: 2, set: 3, map: 4, group: 5 };

/** A nested block type. */
export interface NestedBlock {
  readonly name: string;
  readonly block: Block;
  readonly nesting: number;
  readonly minItems: number;
  readonly maxItems: number;
}

/** The schema of a provider configuration, resource or data source. */
export interface Block {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly NestedBlock[];
}

/** An attribute of a resource identity. */
export interface IdentityAttribute {
  readonly name: string;
  readonly type: string;
  readonly required: boolean;
}

/** Everything that a provider says about its types. */
export interface ProviderSchema {
  readonly provider: Block;
  readonly resources: ReadonlyMap<string, Block>;
  readonly dataSources: ReadonlyMap<string, Block>;
  readonly identities: ReadonlyMap<string, readonly IdentityAttribute[]>;
}

/** The attributes and blocks of an object, as plain data. */
export type Values = Record<string, unknown>;

/** The default values of arguments. */
export type Defaults = Record<string, string | number | boolean>;

/** `values`, with everything else that `block` declares left empty: a provider refuses an object with gaps. */
export function completeValues(block: Block, values: Values): Values {
  const complete: Values = {};
  for (const { name } of block.attributes) complete[name] = values[name] ?? null;
  for (const { name, nesting, block: inner } of block.blocks) {
    if (nesting === NESTING.list || nesting === NESTING.set) {
      complete[name] = ((values[name] ?? []) as Values[]).map((item) => completeValues(inner, item));
    } else {
      complete[name] = values[name] ? completeValues(inner, values[name] as Values) : null;
    }
  }
  return complete;
}

/** The attributes of a type's identity, if it has one. */
export function identityIn(
  schema: ProviderSchema,
  type: string,
): { required: string[]; optional: string[] } | undefined {
  const attributes = schema.identities.get(type);
  const names = (required: boolean): string[] =>
    attributes?.filter((each) => each.required === required).map(({ name }) => name) ?? [];
  return attributes && { required: names(true), optional: names(false) };
}
