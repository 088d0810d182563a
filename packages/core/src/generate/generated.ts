import type { Shell } from "../address/shell.js";
import type { Basis, Finding, Unchecked, Verdict } from "../report/report.js";
import type { IdsOptions } from "./candidates.js";
import type { IdEntry } from "./id-entry.js";
import type { Move } from "./moves.js";
import type { OldSide } from "./old-side/old-side.js";
import type { Query } from "./queries.js";
import type { UnusedAnswer } from "./unused-answers.js";

/** What to write. */
export interface GenerateOptions extends IdsOptions {
  /** Write commands even where the engine has import blocks. */
  readonly commands?: boolean | undefined;
  /** The default is `bash`. */
  readonly shell?: Shell | undefined;
  /** With `fromState`: the folder of the old root module. The default is that of the state's name, if it fits. */
  readonly fromRoot?: string | undefined;
  /** The top of the files, from where the commands will be run. The default is that they are run there. */
  readonly chdir?: string | undefined;
  /** The file of the engine's own `-state` flag, which the commands repeat. */
  readonly stateFile?: string | undefined;
  /** Asks for `script`. This is the file that it adds its answers to, by its path from the script's own folder. */
  readonly scriptAnswers?: string | undefined;
}

/** The imports for what is in the configuration and not in state. */
export interface Generated {
  /** False where something is left out, an answer is not used, or the old side needs more than its advice says. */
  readonly complete: boolean;
  /** `risky` where an import that was written may do harm, such as being replaced. */
  readonly verdict: Verdict;
  readonly kind: "blocks" | "commands";
  /** The text of a `.tf` file, or a command on each line. */
  readonly text: string;
  /** `id` is null where a lookup finds it. */
  readonly imports: readonly { readonly address: string; readonly id: string | null }[];
  /** Objects that state holds under another address. `text` moves them, and does not import them. */
  readonly moves: readonly Move[];
  /** What to know before the commands are run, in whole sentences. */
  readonly notes: readonly string[];
  readonly unusedAnswers: readonly UnusedAnswer[];
  /** What the engine would still create. */
  readonly leftOut: readonly IdEntry[];
  /** What to ask the cloud, to bring those in. */
  readonly queries: readonly Query[];
  /** With `scriptAnswers`: those queries as one bash script, where there are any. */
  readonly script?: string;
  /** With `fromState`: further entries of `map` that would give old objects a place. They have not been applied. */
  readonly proposedMap?: Readonly<Record<string, string>>;
  /** There are no resource blocks, and `plan -generate-config-out` is to write them. */
  readonly needsResources?: boolean;
  /** What a check says of the imports that were written, such as that one will be replaced. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
  /** With `fromState`: how the old side lets go. */
  readonly oldSide?: OldSide;
  readonly basis: readonly Basis[];
}
