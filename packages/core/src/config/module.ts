import type { Endpoint, Mode } from "../address/address.js";
import type { Diagnostic } from "../source/diagnostic.js";
import type { SourceFile, Span } from "../source/span.js";
import type { Attribute, Block, Body, Expression } from "../syntax/tree.js";
import type { ProviderReference } from "./provider-reference.js";

/** A block that `count`, `for_each` or OpenTofu's `enabled` can repeat. */
export interface Repeatable {
  readonly block: Block;
  readonly repetition: { readonly kind: "count" | "for_each" | "enabled"; readonly expression: Expression } | undefined;
}

export interface ResourceBlock extends Repeatable {
  readonly mode: Mode;
  readonly type: string;
  readonly name: string;
  readonly provider: ProviderReference | undefined;
}

export interface ModuleCall extends Repeatable {
  readonly name: string;
  /** Undefined where it is not a literal, as OpenTofu allows. */
  readonly source: string | undefined;
  readonly providers: readonly { readonly inChild: ProviderReference; readonly inParent: ProviderReference }[];
}

export interface ProviderBlock extends Repeatable {
  readonly name: string;
  readonly alias: string | undefined;
  /** It sets nothing, so it can stand for a configuration that is passed in. */
  readonly empty: boolean;
}

/** An entry of `required_providers`. */
export interface Requirement {
  readonly source: string | undefined;
  readonly version: string | undefined;
  readonly aliases: readonly ProviderReference[];
}

export interface Move {
  readonly from: Endpoint;
  readonly to: Endpoint;
  readonly at: Span;
}

export interface Removal {
  readonly from: Endpoint;
  readonly destroy: boolean;
  readonly at: Span;
}

/** One file of a module, as it is written. */
export interface ModuleFile {
  readonly file: SourceFile;
  readonly body: Body;
  /** Its blocks are laid over those of the other files. */
  readonly isOverride: boolean;
}

/** The files of one directory, with override files applied and expressions left unevaluated. */
export interface Module {
  readonly directory: string;
  readonly files: readonly SourceFile[];
  readonly parsedFiles: readonly ModuleFile[];
  /** Its syntax errors. With any, more may be declared than we could read. */
  readonly diagnostics: readonly Diagnostic[];
  /** What parses and still keeps the engine from loading it, such as a name that is declared twice. */
  readonly conflicts: readonly Diagnostic[];
  readonly variables: ReadonlyMap<string, Block>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Block>;
  /** By `resourceName`. */
  readonly resources: ReadonlyMap<string, ResourceBlock>;
  readonly calls: ReadonlyMap<string, ModuleCall>;
  readonly providers: readonly ProviderBlock[];
  readonly requirements: ReadonlyMap<string, Requirement>;
  readonly requiredVersions: readonly Expression[];
  /** The `backend` or `cloud` block. */
  readonly backend: Block | undefined;
  readonly imports: readonly Block[];
  readonly moves: readonly Move[];
  readonly removals: readonly Removal[];
}
