import type { Span } from "../source/span.js";

/** Something that stops Terragrunt before the engine runs. The message quotes no value. */
export interface UnitFault {
  /** The part of the unit that is at fault. */
  readonly kind: "configuration" | "dependency" | "generate";
  readonly message: string;
  readonly fix?: string | undefined;
  /** It is an import block in the wrong file. */
  readonly isAboutImport?: boolean;
  readonly at: Span;
}

/** A dependency whose mock outputs stand in for real ones in this run. */
export interface MockedDependency {
  /** Why, as a clause: "it has not been applied". */
  readonly because: string;
  /** What gives the real outputs, as a sentence. */
  readonly fix: string;
  readonly at: Span;
}

/** An `extra_arguments` block that sets variables, and whose `commands` lack the one under check. */
export interface OmittedArguments {
  readonly label: string;
  readonly variables: readonly string[];
  readonly at: Span;
}

/** An input that does not reach its variable as it is written. */
export type AlteredInput = { readonly name: string; readonly at: Span } & (
  | { readonly kind: "overridden"; readonly by: string }
  /** A list or map that arrives as JSON text, since the variable has no type. */
  | { readonly kind: "text" }
);

/** A folder with a `terragrunt.hcl`, as Terragrunt reads it for one command. */
export interface Unit {
  readonly directory: string;
  /** The path of its `terragrunt.hcl` or `terragrunt.hcl.json`. */
  readonly file: string;
  /** Import blocks are judged under `plan`. */
  readonly command: "plan" | "import";
  /** Whether Terragrunt is 1.0 or later. Undefined where nothing pins its version. */
  readonly isVersion1: boolean | undefined;
  readonly faults: readonly UnitFault[];
  /** It takes `values` that no stack has given it here, so it may never run where it lies. */
  readonly isTemplate: boolean;
  /** The first hook that runs before the engine, such as `before_hook "fetch"`. It may write any file. */
  readonly hook: string | undefined;
  /** The environment variables that are not set, and for which `get_env` gave its default. */
  readonly defaultsTaken: readonly string[];
  /** The environment variables that are not set, and for which `get_env` has no default. A pipeline may set them. */
  readonly unsetEnv: readonly string[];
  /** A `generate` block that would write import blocks is disabled. */
  readonly hasDisabledImports: boolean;
  /** By the dependency's name, which `Unknown.mock` holds. */
  readonly mocks: ReadonlyMap<string, MockedDependency>;
  readonly omittedArguments: readonly OmittedArguments[];
  /** Files with import blocks that an earlier run generated in the cache, and that the next run will keep. */
  staleFiles(): readonly string[];
  /** In a stack's copy of a unit: the original files that differ from their copies here, which are what is checked. */
  outdatedCopies(): readonly string[];
  /** It is a stack's copy of a unit that has yet to be generated, so no command can be run in it. */
  readonly isUngenerated: boolean;
  /** Whether it has a `source`. */
  readonly hasSource: boolean;
  /** Whether a folder exists, by its path from the root module, and is missing from the copy that the engine runs in. */
  isLeftBehind(path: string): boolean;
  /**
   * The units that run a file, this one included: those with the same `source`, or those that stacks copy from the same
   * folder. There are none for a file of the unit's own.
   */
  unitsThatRun(file: string): readonly { readonly directory: string }[];
  /** The same for a file that is yet to be written in a folder. */
  unitsThatWouldRun(folder: string): readonly { readonly directory: string }[];
  /** Where the unit shows that it means to set a variable that has no value: what to do, in sentences. */
  whyUnset(variable: string): string | undefined;
  alteredInputs(): readonly AlteredInput[];
}
