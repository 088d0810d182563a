import type { Span } from "../source/span.js";
import type { Link } from "./provider-config.js";

/** What the engine will object to while it loads and evaluates the configuration for an import. */
export interface Fault {
  readonly kind:
    | "syntax"
    | "feature"
    | "command-line"
    | "address"
    | "import-block"
    | "target"
    | "variable"
    | "provider"
    | "expression"
    | "expansion"
    | "remote";
  readonly message: string;
  readonly fix?: string | undefined;
  readonly at?: Span | undefined;
  /** The import that it is about. Without one, it stops every import. */
  readonly address?: string | undefined;
  readonly chain?: readonly Link[] | undefined;
  /** It is no proven fault, but something that could not be checked; `fix` says what would settle it. */
  readonly unchecked?: boolean | undefined;
}
