import type { Failure, Finding } from "../report/report.js";

/** An error that no rule recognises. Its texts are scrubbed of anything that may be a value. */
export interface Unrecognised {
  readonly heading: string;
  /** The start of its detail. */
  readonly excerpt?: string;
  readonly address?: string;
  /** Its line in the log. */
  readonly logLine: number;
}

/** A finding that a log bears out. */
export interface Cause extends Finding {
  /** The resource type that it is about. It may be known where the address is not. */
  readonly type?: string;
  /** It says what happened, and the log does not show why. Such a finding is also `likely`. */
  readonly symptom?: boolean;
  /** Its line in the log. A fault that the engine passed over in silence has none. */
  readonly logLine?: number;
}

/** What went wrong in a run, as plain JSON data. */
export interface Explanation {
  /** Whether the run had an error, imported nothing, or plans to destroy what it imports. */
  readonly failed: boolean;
  /** The main cause first. */
  readonly findings: readonly Cause[];
  readonly unrecognised: readonly Unrecognised[];
  /** What a check of the configuration finds besides: the faults that the run never reached. */
  readonly next: readonly Finding[];
  /** Import blocks, checked, for the objects that an apply found to exist already. */
  readonly adopt?: string;
  /** The versions that the explanation rests on. */
  readonly engine: { readonly product: string; readonly version: string; readonly source: string } | null;
  readonly providers: Readonly<Record<string, string>>;
  /** Whether the log was joined to a configuration, and if one is there and was not, why. */
  readonly configuration: { readonly status: "read" | "absent" | "unreadable"; readonly because?: string };
  /** Rules that threw. */
  readonly failures: readonly Failure[];
}
