import type { Identity } from "./resource.js";

/** A value that a provider gives an argument which is left out. */
export type DefaultValue = string | number | boolean | readonly (string | number)[];

/**
 * What a provider says of the arguments of a resource type or of one nested block. Names are separated by spaces, and
 * one with dots reaches into nested blocks. An argument that is not named is optional, and has no default.
 */
export interface BodySchema {
  readonly required?: string;
  /** Arguments that keep the object's value where they are left out. */
  readonly computed?: string;
  readonly defaults?: Readonly<Record<string, DefaultValue>>;
  /** Arguments that have a default, and refuse their zero: `""` or `0`. */
  readonly noZero?: string;
  /** Arguments whose default did not show. `true` stands for all. */
  readonly unsure?: string | true;
  /** Nested blocks that can be left out where they hold only defaults. */
  readonly spare?: string;
  /** Arguments that hold a list of objects, and may be written as blocks. */
  readonly asBlocks?: string;
  /** In each group, the first cannot be set beside any of the others. */
  readonly conflicts?: readonly string[];
  /** In each group, at most one can be set. */
  readonly onlyOne?: readonly string[];
  /** In each group, at least one must be set. */
  readonly oneOf?: readonly string[];
  /** In each group, the first needs all the others. */
  readonly needs?: readonly string[];
  /** The nested blocks of which there is something to say. */
  readonly in?: Readonly<Record<string, BodySchema>>;
}

/** The same for a whole resource type. */
export interface TypeSchema extends BodySchema {
  /** The type tells a zero from a null, as those built on the plugin framework do. */
  readonly strict?: boolean;
  /** Nothing is known of the blocks that are nested deeper than this. */
  readonly depth?: number;
}

/** Resources of other types that manage what one argument of a resource holds. */
export interface ManagedApart {
  readonly type: string;
  /** Its argument that names the first resource. */
  readonly by: string;
  /** The attribute of the first resource which that holds. The default is `id`. */
  readonly holds?: string;
  /** The values of its other arguments with which it counts. */
  readonly when?: Readonly<Record<string, string>>;
}

/** What `tidy` needs to know of one type, and no provider tells when it is asked. */
export interface TidyNotes {
  /** Computed arguments that only repeat what the cloud reports, such as a checksum. */
  readonly reported?: readonly string[];
  /** The sensitive arguments that an import reads. */
  readonly readSecrets?: readonly string[];
  /** What stands for content that an import cannot read. Applying it must fail, and so overwrite nothing. */
  readonly placeholder?: { readonly argument: string; readonly value: string; readonly stands: string };
  /** Arguments whose items may be resources of their own. */
  readonly managedApart?: Readonly<Record<string, readonly ManagedApart[]>>;
}

/** What `tidy` knows of a provider. Nothing else reads it, so a pack may load it late. */
export interface TidyDeclaration {
  /** The release that was asked. */
  readonly release: string;
  schema(type: string): TypeSchema | undefined;
  /** The names of all the resource types. */
  types(): readonly string[];
  readonly notes?: Readonly<Record<string, TidyNotes>>;
  /** Arguments of any type that the provider works out from others, such as `tags_all`. */
  readonly derived?: readonly string[];
  /** Computed arguments that default to the provider's setting of the same name, such as `region`. */
  readonly inherited?: readonly string[];
  /** The values of `--given` that the ID or the identity of an imported object shows, such as its account. */
  givenBy?(id: string, identity: Identity): Readonly<Record<string, string>> | undefined;
}
