import type { LogEvent } from "../../model/log-event.js";

/** What the engine did to one instance. */
export interface Activity {
  readonly address: string;
  action: NonNullable<LogEvent["action"]>;
  /** The import ID as it was given, or else the object's. */
  id: string | undefined;
  /** An import is `read` once the importer has accepted its ID, and any action is `done` once it is in state or planned. */
  stage: "started" | "read" | "done";
}

/** One run of the engine. A log may hold several. */
export interface LoggedRun {
  via: "block" | "command" | undefined;
  /** The words after `import` or `plan`, where the log shows the command. */
  words: readonly string[] | undefined;
  readonly activities: Map<string, Activity>;
  /** The objects that its plan destroys, besides those that it imports. */
  readonly destroyed: { readonly address: string; readonly logLine: number }[];
  /** Whether it got as far as a plan's summary, or the import command's. */
  finished: boolean;
  failed: boolean;
}

export const newRun = (): LoggedRun => ({
  via: undefined,
  words: undefined,
  activities: new Map(),
  destroyed: [],
  finished: false,
  failed: false,
});

/** The imports that a run began. */
export const importsOf = ({ activities }: LoggedRun): Activity[] =>
  [...activities.values()].filter(({ action }) => action === "import");
