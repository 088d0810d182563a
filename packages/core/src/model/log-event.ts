import type { Graph } from "./graph.js";
import type { Import } from "./import.js";

/** One error, warning or crash in a log, without colours, boxes, prefixes and line wraps. */
export interface LogEvent {
  readonly kind: "error" | "warning" | "panic";
  /** The heading and the detail on one line, with white space folded and a bounded length. */
  readonly text: string;
  /** Of a panic: the functions on the stack, the innermost first. */
  readonly frames: readonly string[];
  /** The resource instance and the import ID that it is about, from the log or through the configuration. */
  readonly address: string | undefined;
  readonly type: string | undefined;
  readonly id: string | undefined;
}

/** What is known around a log event. */
export interface LogContext {
  /** The configuration, where there is one beside the log. */
  readonly graph: Graph | undefined;
  /** The import that the event is about, where the configuration has its target. */
  readonly target: Import | undefined;
  /** The version of a provider (`aws`), from the log or the lock file. */
  providerVersion(name: string): string | undefined;
  /** Whether the log holds this text anywhere, debug lines included. */
  mentions(text: string): boolean;
}
