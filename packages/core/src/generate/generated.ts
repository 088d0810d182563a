import type { Shell } from "../address/shell.js";
import type { Basis, Finding, Gap } from "../report/report.js";
import type { IdsOptions } from "./candidates.js";
import type { IdEntry } from "./id-entry.js";
import type { OldSide } from "./old-side.js";
import type { Query } from "./queries.js";

/** What to write. */
export interface GenerateOptions extends IdsOptions {
  /** Write commands even where the engine has import blocks. */
  readonly commands?: boolean | undefined;
  /** The default is `bash`. */
  readonly shell?: Shell | undefined;
}

/** The imports for what is in the configuration and not in state. */
export interface Generated {
  /** False where something is left out. */
  readonly complete: boolean;
  readonly kind: "blocks" | "commands";
  /** The text of a `.tf` file, or a command on each line. */
  readonly text: string;
  /** `id` is null where a lookup finds it. */
  readonly imports: readonly { readonly address: string; readonly id: string | null }[];
  /** What the engine would still create. */
  readonly leftOut: readonly IdEntry[];
  /** What to ask the cloud, to bring those in. */
  readonly queries: readonly Query[];
  /** What a check says of the imports that were written, such as that one will be replaced. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Gap[];
  /** With `fromState`: how the old side lets go. */
  readonly oldSide?: OldSide & {
    /** Its objects that this configuration has no place for. */
    readonly staying: readonly string[];
    /** The instances of this configuration that it has no object for, and that would be created. */
    readonly lacking: readonly string[];
  };
  readonly basis: readonly Basis[];
}
