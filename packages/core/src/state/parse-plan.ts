import { staticAddress, within } from "../address/address.js";
import { objectOf, objectsIn, parseDocument, textOf, type Document, type JsonObject } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { satisfies } from "../version/constraint.js";
import { sensitiveAttributes, shownInstances, statusOf } from "./parse-state.js";
import { stateOf, type State, type StoredInstance } from "./state.js";
import { InstanceReader } from "./stored-instance.js";

/** `replace-and-forget` makes a new object, and drops the old one from state without deleting it. */
export type Action = "none" | "create" | "update" | "replace" | "replace-and-forget" | "destroy" | "forget";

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
  /** The arguments that the plan's copy of the configuration sets, where it has one. It leaves out dynamic blocks. */
  readonly written: readonly string[] | undefined;
}

/** What `show -json` prints of a plan. */
export interface Plan {
  /** By address, the change to the object that it holds now. */
  readonly changes: ReadonlyMap<string, StoredChange>;
  /** The changes to deposed objects, which share those addresses. */
  readonly deposed: ReadonlyMap<string, readonly StoredChange[]>;
  /** The state that the plan started from, with the data sources that it read. */
  readonly priorState: State;
  readonly variables: ReadonlyMap<string, unknown>;
  readonly errored: boolean;
  readonly isOpenTofu: boolean;
}

const REMEDY = "`terraform show -json PLANFILE > plan.json` makes the file that is wanted.";

function actionOf(listed: unknown): Action {
  const actions: unknown[] = Array.isArray(listed) ? listed : [];
  if (actions.includes("forget")) return actions.includes("create") ? "replace-and-forget" : "forget";
  if (actions.includes("create")) return actions.length > 1 ? "replace" : "create";
  if (actions.includes("delete")) return "destroy";
  return actions.includes("update") ? "update" : "none";
}

/** `ebs_block_device.0.iops`, up to the first map key: a key is the user's data. */
function formatPath(path: unknown): string {
  const steps: unknown[] = Array.isArray(path) ? path : [];
  const end = steps.findIndex((step, at) => typeof step === "string" && typeof steps[at - 1] === "string");
  return steps.slice(0, end < 0 ? undefined : end).join(".");
}

/** The names of the arguments that each resource block sets, by its address without keys. */
function writtenArguments(configuration: JsonObject): Map<string, string[]> {
  const written = new Map<string, string[]>();
  const modules = [{ address: "", module: objectOf(configuration.root_module) }];
  for (const { address, module } of modules) {
    for (const resource of objectsIn(module.resources)) {
      written.set(within(address, textOf(resource.address) ?? ""), Object.keys(objectOf(resource.expressions)));
    }
    for (const [name, call] of Object.entries(objectOf(module.module_calls))) {
      modules.push({ address: within(address, `module.${name}`), module: objectOf(objectOf(call).module) });
    }
  }
  return written;
}

function readChange(entry: JsonObject, reader: InstanceReader, written: Map<string, string[]>): StoredChange {
  const change = objectOf(entry.change);
  const reason = textOf(entry.action_reason);
  const side = (values: unknown, marks: unknown): StoredInstance =>
    reader.read(entry.module_address, entry, entry.index, {
      provider: textOf(entry.provider_name) ?? "",
      attributes: objectOf(values),
      sensitive: sensitiveAttributes(marks, objectOf(values)),
      status: statusOf(entry.deposed !== undefined, reason === "replace_because_tainted"),
    });
  const after = side(change.after, change.after_sensitive);
  return {
    action: actionOf(change.actions),
    // A plan that fails on a generated resource lists it with its configuration, and no longer as an import.
    importing: Boolean(change.importing ?? change.generated_config),
    importId: textOf(objectOf(change.importing).id),
    before: change.before ? side(change.before, change.before_sensitive) : undefined,
    after,
    unknown: objectOf(change.after_unknown),
    forcedBy: Array.isArray(change.replace_paths) ? [...new Set(change.replace_paths.map(formatPath))] : [],
    reason,
    written: written.get(staticAddress(after.address)),
  };
}

/** A plan does not name its engine. The providers' registry shows it, or else the fields that Terraform has had since 1.8. */
function isFromOpenTofu(json: JsonObject, changes: readonly StoredChange[]): boolean {
  const uses = (host: string): boolean => changes.some(({ after }) => after.provider.startsWith(`${host}/`));
  if (uses("registry.opentofu.org") || uses("registry.terraform.io")) return uses("registry.opentofu.org");
  return "timestamp" in json && !("applyable" in json) && satisfies(textOf(json.terraform_version) ?? "", ">= 1.8");
}

/** Reads a plan in the form of `show -json`. */
export function parsePlan(document: Document): Plan {
  const json = parseDocument(document, REMEDY);
  if (!("planned_values" in json || "resource_changes" in json)) {
    throw new InputError(`${document.name} is not a plan. ${REMEDY}`);
  }
  const reader = new InstanceReader(document.name);
  const written = writtenArguments(objectOf(json.configuration));
  const changes = new Map<string, StoredChange>();
  const deposed: StoredChange[] = [];
  for (const entry of objectsIn(json.resource_changes)) {
    if (entry.mode === "data") continue;
    const change = readChange(entry, reader, written);
    if (change.after.status === "deposed") deposed.push(change);
    else changes.set(change.after.text, change);
  }
  // The prior state holds the objects that the plan imports, which the real state does not.
  const objects = shownInstances(objectOf(json.prior_state), reader).filter(
    ({ text, status }) => status === "deposed" || !changes.get(text)?.importing,
  );
  return {
    changes,
    deposed: groupBy(deposed, ({ after }) => after.text),
    priorState: stateOf(textOf(json.terraform_version), objects),
    variables: new Map(Object.entries(objectOf(json.variables)).map(([name, each]) => [name, objectOf(each).value])),
    errored: json.errored === true,
    isOpenTofu: isFromOpenTofu(json, [...changes.values()]),
  };
}
