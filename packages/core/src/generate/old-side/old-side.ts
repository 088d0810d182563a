/** One change to the old configuration. */
export interface OldSideEdit {
  /** The resource or module call that leaves, without instance keys. */
  readonly address: string;
  /** `by-hand` is for a change that cannot be spelt out, such as one to a module that others share. */
  readonly action: "delete" | "drop-instances" | "delete-import" | "replace-reference" | "by-hand";
  /** What to do, in whole sentences. */
  readonly message: string;
  /** Left out where the old configuration is out of sight. */
  readonly file?: string;
  readonly line?: number;
}

/** What makes the old configuration let go of the objects that moved, without destroying them or any other. */
export interface OldSide {
  /** The folder of the old root module. Null where it is out of sight. */
  readonly root: string | null;
  /** The release that the advice is for: `Terraform 1.9.8`. */
  readonly engine: string;
  /** `state rm` and `state mv` commands, for what a block cannot do. They come first, in this order. */
  readonly commands: readonly string[];
  /** The commands do not say where they take effect, and must be run in the old root's folder. */
  readonly runInOldRoot: boolean;
  /** `removed` blocks, for a file of the old root module. */
  readonly hcl: string;
  readonly edits: readonly OldSideEdit[];
  /** The addresses that the chosen shell cannot pass. With any, there is no advice, since a part of it does harm. */
  readonly unquotable: readonly string[];
  /** What is amiss on the old side, in whole sentences. */
  readonly warnings: readonly string[];
  /** Its objects that this configuration has no place for. */
  readonly staying: readonly string[];
  /** The instances of this configuration that it has no object for, and that would be created. */
  readonly lacking: readonly string[];
}
