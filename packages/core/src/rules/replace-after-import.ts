import { holds, type Json } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import type { PlannedChange } from "../model/resource.js";
import type { UnreadArgument } from "../model/type-declaration.js";
import type { LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { withinVersions } from "../pack/within-versions.js";
import { indexByName } from "../objects/object-index.js";
import { describeHolder, keepHolder } from "./holder-advice.js";
import { partsOf } from "../objects/placements.js";
import { groupBy } from "../source/group-by.js";
import { listed } from "../source/wording.js";

const isSet = (json: Json): boolean =>
  json !== false && json !== "" && (typeof json !== "object" || Object.keys(json ?? {}).length > 0);

const argumentOf = (path: string): string => path.split(".", 1)[0] ?? path;

const ignoring = (paths: readonly string[]): string =>
  `lifecycle { ignore_changes = [${[...new Set(paths.map(argumentOf))].join(", ")}] }`;

function judgeUnread(target: Import, row: UnreadArgument): Problem | undefined {
  const { resource, provider } = target;
  const { argument, because = "the import does not read it back", severity, link } = row;
  if (resource.ignores(argument) || !resource.declaredAt) return undefined;
  const value = row.when ? undefined : resource.json(argument);
  // What is written and unknown to us is mostly a secret or a reference, and seldom null.
  const isWritten = value?.kind === "unknown" && resource.at(argument) !== undefined;
  if (!(value ? holds(value, isSet) || isWritten : row.when?.(resource, partsOf(target) ?? {}))) return undefined;
  const mayBeNull = isWritten && !value.pieces;
  const verb = severity === "info" || mayBeNull ? "may replace" : "replaces";
  return withinVersions(row.versions, provider, {
    severity: mayBeNull ? "info" : severity,
    harm: "destroys",
    message: `The plan ${verb} the imported object because of ${argument}: ${because.replace(/\.$/, "")}.`,
    fix: row.fix ?? `Add ${ignoring([argument])} to the resource.`,
    at: resource.at(argument) ?? resource.declaredAt,
    links: link === undefined ? undefined : [link],
  });
}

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

function judgeChange(change: PlannedChange, graph: Graph): Problem | undefined {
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

const TRIGGER_FIX =
  "Take that entry out of replace_triggered_by until the import is applied, or apply the other change first.";

function judgeTriggers({ resource }: Import): Problem | undefined {
  const triggers = resource.replaceTriggers();
  if (triggers.length === 0) return undefined;
  const firing = triggers.find(({ fires }) => fires);
  if (firing) {
    return {
      harm: "destroys",
      message: `The plan replaces the imported object, since it changes ${firing.address}, which replace_triggered_by names.`,
      why: "A resource is replaced whenever something in its replace_triggered_by is updated or replaced, also in the plan that imports it.",
      fix: TRIGGER_FIX,
      at: firing.at,
    };
  }
  const open = triggers.find(({ fires }) => fires === undefined);
  const message = `Whether the plan changes ${open?.address ?? ""}, which would replace the imported object.`;
  return open && { severity: "unchecked", message, fix: "Pass the plan with --plan FILE.", at: open.at };
}

const NOT_IN_PLAN: Problem = {
  severity: "unchecked",
  message: "An import that the given plan does not have.",
  fix: "Plan this configuration again, without -target.",
};

function explainNotice({ notice }: LogEvent): Problem | undefined {
  const fix =
    "Do not apply. Check that the ID names the right object. Then make the configuration match it, or list the argument in ignore_changes.";
  if (notice?.code === "import-replaced") {
    const reason = notice.forcedBy.length > 0 ? `, because of ${notice.forcedBy.join(", ")}` : "";
    return { message: `The plan has the imported object replaced${reason}.`, fix };
  }
  if (notice?.code === "import-destroyed" && !notice.lacksKey)
    return { message: "The plan has the imported object destroyed.", fix };
  if (notice?.code !== "destroyed-elsewhere") return undefined;
  return {
    message: `The plan imports the object, and destroys ${notice.isCertain ? "the same object" : "one with the same ID"} as ${notice.address}.`,
    fix: "Do not apply. Let the old address go with a removed block that has destroy = false, or with `terraform state rm`.",
    likely: !notice.isCertain,
  };
}

/** A plan that replaces or destroys what was imported. */
const logs: readonly LogSignature[] = [{ kinds: ["notice"], explain: explainNotice }];

/** The next plan replaces or destroys the imported object. */
export const replaceAfterImport = defineRule({
  name: "replace-after-import",
  severity: "warning",
  summary: "The plan replaces or destroys the imported object",
  why: "Where an argument that cannot be changed in place differs from what the import read, the plan destroys the object and makes a new one, and exits 0.",
  fix: "Make the configuration match the object before you apply. `tfcustoms reconcile --plan FILE` makes the edits.",
  example: `resource "aws_key_pair" "deploy" {
  key_name   = "deploy"
  public_key = "ssh-ed25519 AAAA"
}

import {
  to = aws_key_pair.deploy
  id = "deploy"
}`,
  import(target, graph) {
    // A plan that was given settles what would otherwise be predicted.
    if (graph.change(target.address)?.importing) return undefined;
    const problems = target.resource.declaration?.unread?.map((row) => judgeUnread(target, row)) ?? [];
    problems.push(judgeTriggers(target), graph.via === "block" && graph.changes().length > 0 ? NOT_IN_PLAN : undefined);
    return problems;
  },
  change: judgeChange,
  logs,
  inRuns: { settledBy: "block" },
});
