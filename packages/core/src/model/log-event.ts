import type { Engine } from "../version/engine.js";
import type { Graph } from "./graph.js";
import type { Import } from "./import.js";
import type { TypeDeclaration } from "./type-declaration.js";

/** A sign of trouble in a run's ordinary output. */
export type Notice =
  /** The engine asks for a variable's value, or for an argument of a provider's default configuration. */
  | { readonly code: "variable-prompt"; readonly name: string }
  | { readonly code: "provider-prompt"; readonly provider: string; readonly argument: string }
  /** The shell took a word with brackets for a file pattern. */
  | { readonly code: "unmatched-pattern"; readonly word: string }
  /** The import command reports success, and never began an import. */
  | { readonly code: "nothing-imported" }
  /** A plan replaces or destroys an imported object. `forcedBy` names arguments. */
  | { readonly code: "import-replaced"; readonly forcedBy: readonly string[] }
  | { readonly code: "import-destroyed"; readonly lacksKey: boolean }
  /** A plan destroys the imported object at another address. The two may be namesakes if it is not certain. */
  | { readonly code: "destroyed-elsewhere"; readonly address: string; readonly isCertain: boolean };

/** One thing that a log reports, without colours, boxes, prefixes, line wraps and quoted source. */
export interface LogEvent {
  /** A `notice` is a sign of trouble in ordinary output: a prompt, a shell's complaint, a plan's remark. */
  readonly kind: "error" | "warning" | "panic" | "notice";
  /** The heading and the detail on one line, with white space folded, credentials masked and a bounded length. */
  readonly text: string;
  /** What a `notice` is about. A notice has no text. */
  readonly notice?: Notice | undefined;
  /** Of a panic: the functions on the stack, the innermost first. */
  readonly frames: readonly string[];
  /** Of a panic: whether the engine printed its crash banner. */
  readonly hasCrashBanner?: boolean | undefined;
  /** The resource instance and the import ID that it is about, from the log or through the configuration. */
  readonly address: string | undefined;
  readonly type: string | undefined;
  /** Undefined also where the ID is a secret. */
  readonly id: string | undefined;
  /** What the engine was doing to that instance, where the log shows it. */
  readonly action?: "import" | "create" | "update" | "destroy" | "refresh" | undefined;
  /** The block and the argument that the engine points to: `import` and `for_each`. */
  readonly block?: string | undefined;
  readonly argument?: string | undefined;
  /** The error points into configuration that `-generate-config-out` wrote. */
  readonly isInGeneratedConfig?: boolean | undefined;
  /** The import command's address as the engine received it, where the error points into that. */
  readonly typedAddress?: string | undefined;
  /** Whether the log shows that the error concerns an import ID, and not an argument, a credential or another ID. */
  readonly isAboutId: boolean;
  /** The form of ID that the provider's words ask for: `ZONE_ID/RECORD_ID`. */
  readonly expectedForm?: string | undefined;
}

/** What is known around a log event. */
export interface LogContext {
  /** The configuration, where there is one beside the log. */
  readonly graph: Graph | undefined;
  /** The import that the event is about, where the configuration has its target. */
  readonly target: Import | undefined;
  /** What the packs know of the event's type, with or without the configuration. */
  readonly declaration: TypeDeclaration | undefined;
  /** The engine, where an option, the log or a pin fixes its version. */
  readonly engine: Engine | undefined;
  /** Whether the run was the import command or a plan, where the log shows it. */
  readonly via: "block" | "command" | undefined;
  /** The words after `import`, where the log shows the command. They may hold secrets. */
  readonly command: readonly string[] | undefined;
  /** The version of a provider (`aws`), from the log or the lock file. */
  readonly providerVersion: (name: string) => string | undefined;
  /** Whether the log holds this text anywhere, debug lines included. */
  readonly mentions: (text: string) => boolean;
}
