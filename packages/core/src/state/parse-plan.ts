import { objectOf, objectsIn, parseDocument, textOf, type Document, type JsonObject } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import { sensitiveAttributes, shownInstances } from "./parse-state.js";
import type { State, StoredInstance } from "./state.js";
import { InstanceReader } from "./stored-instance.js";

export type Action = "none" | "create" | "update" | "replace" | "destroy" | "forget";

/** One entry of a plan's `resource_changes`. */
export interface StoredChange {
  readonly action: Action;
  readonly importing: boolean;
  readonly importId: string | undefined;
  readonly before: StoredInstance | undefined;
  /** Its attributes are those that the plan knows. */
  readonly after: StoredInstance;
  /** A tree with `true` where a value is not known until apply. */
  readonly unknown: JsonObject;
  readonly forcedBy: readonly string[];
  readonly reason: string | undefined;
}

/** What `show -json` prints of a plan. */
export interface Plan {
  readonly changes: ReadonlyMap<string, StoredChange>;
  /** The state that the plan started from, with the data sources that it read. */
  readonly priorState: State;
  readonly variables: ReadonlyMap<string, unknown>;
  readonly errored: boolean;
}

const REMEDY = "`terraform show -json PLANFILE > plan.json` makes the file that is wanted.";

function actionOf(listed: unknown): Action {
  const actions: unknown[] = Array.isArray(listed) ? listed : [];
  if (actions.includes("create")) return actions.length > 1 ? "replace" : "create";
  if (actions.includes("delete")) return "destroy";
  return actions.includes("update") ? "update" : actions.includes("forget") ? "forget" : "none";
}

/** `ebs_block_device.0.iops`, up to the first map key: a key is the user's data. */
function formatPath(path: unknown): string {
  const steps: unknown[] = Array.isArray(path) ? path : [];
  const end = steps.findIndex((step, at) => typeof step === "string" && typeof steps[at - 1] === "string");
  return steps.slice(0, end < 0 ? undefined : end).join(".");
}

function readChange(entry: JsonObject, reader: InstanceReader): StoredChange {
  const change = objectOf(entry.change);
  const side = (values: unknown, marks: unknown): StoredInstance =>
    reader.read(entry.module_address, entry, entry.index, {
      provider: textOf(entry.provider_name) ?? "",
      attributes: objectOf(values),
      sensitive: sensitiveAttributes(marks, objectOf(values)),
    });
  return {
    action: actionOf(change.actions),
    importing: Boolean(change.importing),
    importId: textOf(objectOf(change.importing).id),
    before: change.before ? side(change.before, change.before_sensitive) : undefined,
    after: side(change.after, change.after_sensitive),
    unknown: objectOf(change.after_unknown),
    forcedBy: Array.isArray(change.replace_paths) ? [...new Set(change.replace_paths.map(formatPath))] : [],
    reason: textOf(entry.action_reason),
  };
}

/** Reads a plan in the form of `show -json`. */
export function parsePlan(document: Document): Plan {
  const json = parseDocument(document, REMEDY);
  if (!("planned_values" in json || "resource_changes" in json)) {
    throw new InputError(`${document.name} is not a plan. ${REMEDY}`);
  }
  const reader = new InstanceReader(document.name);
  const changes = new Map<string, StoredChange>();
  for (const entry of objectsIn(json.resource_changes)) {
    if (entry.deposed !== undefined || entry.mode === "data") continue;
    const change = readChange(entry, reader);
    changes.set(change.after.text, change);
  }
  // The prior state holds the objects that the plan imports, which the real state does not.
  const instances = shownInstances(objectOf(json.prior_state), reader).filter(
    ({ text }) => !changes.get(text)?.importing,
  );
  return {
    changes,
    priorState: { engineVersion: textOf(json.terraform_version), instances },
    variables: new Map(Object.entries(objectOf(json.variables)).map(([name, each]) => [name, objectOf(each).value])),
    errored: json.errored === true,
  };
}
