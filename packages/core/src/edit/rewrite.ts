import type { Hunk } from "./diff.js";

/** What happens to one file. Its bytes may hold secrets, and are left out where it is logged or turned into JSON. */
export interface FileChange {
  /** Relative to the checked directory. */
  readonly file: string;
  readonly action: "edit" | "create" | "delete";
  readonly diff: readonly Hunk[];
  /** The bytes that were read. A file that no longer has them is not written. */
  readonly original: Uint8Array;
  readonly content: Uint8Array;
}

/** One thing that was done, or that is left for a person. Its texts hold no value. */
export interface Remark {
  readonly message: string;
  /** What the person has to do. */
  readonly fix?: string | undefined;
  readonly address?: string | undefined;
  /** The place in the file as it was before the change. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** The result of a job that edits files. Nothing is written until it is given to `writeChanges` of `/node`. */
export interface Rewrite {
  readonly changes: readonly FileChange[];
  readonly done: readonly Remark[];
  /** What is good to know, and needs nothing done. */
  readonly notes?: readonly Remark[] | undefined;
  readonly left: readonly Remark[];
}
