import type { Harm, Severity } from "../pack/rule.js";
import type { FindingEdit } from "./finding-edits.js";
import type { Location } from "../source/span.js";

/** `blocked` is proven to fail, `risky` may go through and do harm, and `clear` has no obstacle in sight. */
export type Verdict = "clear" | "risky" | "blocked";

/** One line of source around a finding, with every literal masked but the address, ID or public setting at fault. */
export interface FrameLine {
  readonly line: number;
  readonly text: string;
  /** The columns to underline, from 0. */
  readonly from: number;
  readonly to: number;
}

/** One step of a finding's chain. */
export interface ChainStep {
  readonly text: string;
  readonly file?: string;
  readonly line?: number;
  /** The text is the address of something that an expression refers to. */
  readonly isReference?: boolean;
}

/** Where something is. `file` is relative to the checked directory. */
export interface Placed extends Partial<Location> {
  readonly address?: string;
  /** The root module, in a recursive check. */
  readonly root?: string;
  /** The environments that it holds in, where the root module was judged in several. */
  readonly environments?: readonly string[];
}

/** One fault or note. */
export interface Finding extends Placed {
  readonly rule: string;
  readonly severity: Severity;
  /** What its rule is about, in one line. */
  readonly summary?: string;
  /** What will happen. */
  readonly message: string;
  readonly why: string;
  readonly fix?: string;
  /** Set on a note that is a fault in its `environments`, which are only some of those that we guess at. */
  readonly verdictThere?: Verdict;
  /** Set where it holds only if the unseen state lacks its address. It says so, with both ways out. */
  readonly unlessImported?: string;
  /** The cause lies in the provider configuration. */
  readonly concerns?: "provider";
  /** What an apply does to a live object. */
  readonly harm?: Harm;
  readonly suggestedId?: string;
  /** Further imports that it holds for. */
  readonly also?: readonly string[];
  /** In how many places the same cause shows, where that is more than one. */
  readonly places?: number;
  readonly chain?: readonly ChainStep[];
  readonly links?: readonly string[];
  readonly frame?: readonly FrameLine[];
  /** Where `--fix` respells its ID: the source text at its location, and the text to put there. */
  readonly edit?: { readonly before: string; readonly after: string };
  /** All that `--fix` does about it. */
  readonly edits?: readonly FindingEdit[];
  /** How many instances share the block that it edits, where several do. Each of them must ask for the same edits. */
  readonly editsAffect?: number;
  /** In an explanation: the cause is likely, not proven. */
  readonly likely?: boolean;
}

/** Something that could not be checked. */
export interface Unchecked extends Placed {
  readonly rule: string;
  readonly message: string;
  /** What would settle it. */
  readonly fix?: string;
  readonly also?: readonly string[];
  /** What it leaves open about those imports. */
  readonly leavesOpen?: "id" | "target";
}

/** A rule that threw, or a root module that could not be checked. With any, the check is not done, and never clear. */
export interface Failure {
  readonly rule?: string;
  readonly root?: string;
  readonly message: string;
}

/** One import under check. */
export interface ImportEntry extends Placed {
  readonly address: string;
  /** Null where it is unknown or secret, and for an import by identity. */
  readonly id: string | null;
  /** The provider configuration, as state spells it. Null where it is out of sight. */
  readonly provider: string | null;
  readonly verdict: Verdict;
  /** False where something about it is unchecked. */
  readonly complete: boolean;
  /** Its address is in state already. */
  readonly managed: boolean;
}

/** What a result rests on. */
export interface Basis {
  readonly root?: string;
  /** One file of the root module, for formats in which every finding needs a file. */
  readonly file?: string;
  readonly engine: { readonly product: string; readonly version: string; readonly source: string };
  readonly providers: readonly { readonly provider: string; readonly version: string; readonly source: string }[];
  readonly workspace: { readonly name: string | null; readonly source: string };
  readonly state: { readonly status: "read" | "empty" | "unseen"; readonly source: string };
  readonly variableFiles: readonly string[];
  /** Those that the root module was judged in, where there are any. */
  readonly environments?: readonly {
    readonly name: string;
    readonly varFiles: readonly string[];
    readonly workspace: string | null;
  }[];
}

/** The result of a check, as plain JSON data. */
export interface Report {
  readonly verdict: Verdict;
  /** False where anything is unchecked. */
  readonly complete: boolean;
  readonly imports: readonly ImportEntry[];
  /** The most severe first. */
  readonly findings: readonly Finding[];
  readonly unchecked: readonly Unchecked[];
  /** Findings that a comment silences, each with the comment's reason. */
  readonly silenced: readonly (Finding & { readonly reason: string })[];
  readonly failures: readonly Failure[];
  /** The command to run next, from the root module's folder, where there is an obvious one. */
  readonly nextCommand?: string;
  /** One for each root module. */
  readonly basis: readonly Basis[];
}

export const VERDICTS: Readonly<Record<Severity, Verdict>> = { error: "blocked", warning: "risky", info: "clear" };

/** The worst of some verdicts. */
export const worst = (verdicts: readonly Verdict[]): Verdict =>
  (["blocked", "risky"] as const).find((verdict) => verdicts.includes(verdict)) ?? "clear";

/** A check that was not done proves nothing, and is never clear. */
export const verdictOfFailures = (failures: readonly Failure[]): Verdict => (failures.length > 0 ? "risky" : "clear");

/** An object without its undefined members, so that it equals its own JSON. */
export function compact<T extends object>(object: T): T {
  const result: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) result[key] = object[key];
  return result as T;
}
