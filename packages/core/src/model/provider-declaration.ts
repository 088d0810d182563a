import type { TidyDeclaration } from "./body-schema.js";
import type { Fact } from "./fact.js";
import type { ProviderConfig } from "./provider-config.js";
import type { Subject } from "./subject.js";
import type { TypeDeclaration } from "./type-declaration.js";

/** One dimension in which a provider looks for objects. */
export interface ScopeDeclaration {
  /** Reads it from the provider's arguments, its environment or `--given`. */
  read(provider: ProviderConfig): Fact;
  /** The provider cannot be configured without it. */
  readonly required?: boolean;
  /** A data source without arguments that yields it, for IDs that are written before it is known. */
  lookup?(provider: ProviderConfig): { readonly data: string; readonly attribute: string };
}

/** What a pack knows of a provider. */
export interface ProviderDeclaration {
  /** Without the registry's host: `hashicorp/google`, `hashicorp/google-beta`. */
  readonly sources: readonly string[];
  /**
   * The releases that the pack has data for, oldest first. Other major versions are unchecked. On a later release
   * than the last, findings about ID formats and importability become notes. Left out, the data holds for all.
   */
  readonly releases?: readonly string[];
  /** The arguments whose values may be printed, as paths: `assume_role.role_arn`. */
  readonly publicSettings?: readonly string[];
  /** The arguments that may be unknown without changing which object is imported: `default_tags`. */
  readonly harmlessSettings?: readonly string[];
  /** The arguments of its resources that hold tags or labels. A plan that only adds keys to them does no harm. */
  readonly tagArguments?: readonly string[];
  /**
   * The attributes that tell one object from all others, wherever it is: `arn`, `self_link`, `metadata.uid`. The cloud
   * sets them, so a plan leaves them unknown for a new object.
   */
  readonly uniqueAttributes?: readonly string[];
  /**
   * The arguments of its data sources that only search, and hold no credential. `*_id` stands for all that end so.
   * `generate` copies a module's data source into the root module only if it sets no others.
   */
  readonly searchArguments?: readonly string[];
  /** The arguments and environment variables that give the provider its credentials. */
  readonly credentials?: {
    readonly settings: readonly string[];
    readonly env: readonly string[];
    readonly fix?: string;
  };
  /** The keys of `--given` that it reads, each with the values that it takes. */
  readonly givens?: Readonly<Record<string, RegExp>>;
  readonly scopes?: Readonly<Record<string, ScopeDeclaration>>;
  /** The declaration of a resource type in one release, or undefined for a type that the pack does not know. */
  type(name: string, version: string, source: string): TypeDeclaration | undefined;
  /**
   * Whether it is proven that this release has no resource type of this name, so that a block of it stops every run.
   * Only a pack whose list of types is complete for the release can say so.
   */
  lacksType?(name: string, version: string, source: string): boolean;
  /** Its defaults and conflicts, which only `tidy` asks for. */
  tidy?(): TidyDeclaration;
  /** By data source, the attributes that the provider computes without the cloud. Absent means unknown. */
  readonly data?: Readonly<Record<string, Readonly<Record<string, (subject: Subject) => Fact>>>>;
}
