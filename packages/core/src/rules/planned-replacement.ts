import type { Graph } from "../model/graph.js";
import type { PlannedChange } from "../model/resource.js";
import type { Problem } from "../pack/rule.js";
import { indexByName } from "../objects/object-index.js";
import { describeHolder, keepHolder } from "./holder-advice.js";
import { groupBy } from "../source/group-by.js";
import { listed } from "../source/wording.js";

const argumentOf = (path: string): string => path.split(".", 1)[0] ?? path;

/** The block that makes a plan pass over the arguments at these paths. */
export const ignoring = (paths: readonly string[]): string =>
  `lifecycle { ignore_changes = [${[...new Set(paths.map(argumentOf))].join(", ")}] }`;

export const TRIGGER_FIX =
  "Take that entry out of replace_triggered_by until the import is applied, or apply the other change first.";

const destroyedIndex = (graph: Graph) =>
  indexByName(
    graph
      .changes()
      .flatMap(({ action, before }) => (action === "destroy" || action === "replace" ? (before ?? []) : [])),
    graph,
  );

/** The plan destroys, under another address, the object that it imports. */
function destroyedElsewhere({ before }: PlannedChange, graph: Graph): Problem | undefined {
  if (!before) return undefined;
  const namesakes = graph
    .memo(destroyedIndex)(before)
    .filter((other) => other !== before);
  const same = namesakes.find((other) => graph.isSameObject(before, other));
  const holder = same ?? namesakes.find((other) => graph.isSameObject(before, other) === undefined);
  if (!holder) return undefined;
  const fix = keepHolder(holder, before, graph);
  if (same)
    return {
      harm: "destroys",
      message: `The plan imports this object, and destroys it as ${describeHolder(same)}.`,
      fix,
    };
  return {
    harm: "destroys",
    message: `The plan imports this object, and destroys ${describeHolder(holder)}, which has the same ID. Nothing in the plan shows that they are two objects.`,
    fix: `If they are one: ${fix}`,
  };
}

const isReplaced = ({ action }: PlannedChange): boolean => action === "replace" || action === "replace-and-forget";

/** The other resource whose new ID is all that forces this replacement. */
function parentOf(change: PlannedChange): PlannedChange | undefined {
  const causes = change.forcedBy.map((path) => change.causeOfUnknown(argumentOf(path)));
  return causes.every((cause) => cause !== undefined) ? causes[0] : undefined;
}

/** By the change at the start of each chain of replacements, the imported objects that are replaced because of it. */
function followers(graph: Graph): Map<PlannedChange, PlannedChange[]> {
  const origins = new Map<PlannedChange, PlannedChange>();
  const originOf = (change: PlannedChange): PlannedChange => {
    const chain = new Set([change]);
    let origin = change;
    for (let parent = parentOf(change); parent && !chain.has(parent); parent = parentOf(origin)) {
      origin = origins.get(parent) ?? parent;
      chain.add(parent).add(origin);
    }
    for (const each of chain) origins.set(each, origin);
    return origin;
  };
  const replaced = graph.changes().filter((change) => change.importing && isReplaced(change));
  return groupBy(replaced, originOf);
}

function whyReplaced({ forcedBy, reason }: PlannedChange): string {
  if (forcedBy.length > 0) return `, forced by ${listed(forcedBy)}`;
  if (reason === "replace_by_triggers") return ", because of replace_triggered_by";
  if (reason === "replace_by_request") return ", because of -replace";
  return reason === undefined ? "" : ` (${reason})`;
}

function howToKeep(change: PlannedChange): string | undefined {
  if (change.reason === "replace_by_triggers") return TRIGGER_FIX;
  if (change.reason === "replace_by_request") return "Plan again without -replace.";
  // An argument that only follows another resource is mended with that one.
  const own = change.forcedBy.filter((path) => !change.causeOfUnknown(argumentOf(path)));
  if (own.length === 0) return undefined;
  const check = change.importing ? "Check that the ID is the right object's. Then make" : "Make";
  return `${check} the configuration match the object, or add ${ignoring(own)}.`;
}

/** A replacement, together with the imported objects that it drags along. */
function describeReplacement(origin: PlannedChange, replaced: readonly PlannedChange[], graph: Graph): Problem {
  const { address, action, importing, forcedBy } = origin;
  const resource = graph.resource(address);
  const also = replaced.filter((each) => each !== origin).map((each) => each.address);
  const common = {
    address,
    also,
    harm: "destroys",
    at: resource?.at(forcedBy[0] ?? "") ?? resource?.declaredAt,
  } as const;
  const dragged = also.length > 0 ? ` That replaces the imported ${listed(also)} too.` : "";
  if (action === "create") {
    const fix = `If ${address} exists already, import it too.`;
    return { ...common, message: `The plan creates this resource, which gets a new ID.${dragged}`, fix };
  }
  const subject = importing ? "imports this object and replaces it" : "replaces this object";
  const outcome =
    action === "replace"
      ? "Applying it deletes the real one."
      : "Applying it makes a second object, and leaves the first one unmanaged.";
  return {
    ...common,
    message: `The plan ${subject}${whyReplaced(origin)}. ${outcome}${dragged}`,
    fix: howToKeep(origin),
  };
}

/** What a given plan shows of an imported object that it replaces or destroys. */
export function judgeChange(change: PlannedChange, graph: Graph): Problem | undefined {
  const replaced = graph.memo(followers).get(change);
  if (replaced) return describeReplacement(change, replaced, graph);
  if (!change.importing || isReplaced(change)) return undefined;
  if (change.action !== "destroy") return destroyedElsewhere(change, graph);
  return {
    harm: "destroys",
    message: `The plan imports this object and destroys it${whyReplaced(change)}. Applying it deletes the real one.`,
    at: graph.resource(change.address)?.declaredAt,
  };
}
