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
import { listed } from "./wording.js";

const isSet = (json: Json): boolean =>
  json !== false && json !== "" && (typeof json !== "object" || Object.keys(json ?? {}).length > 0);

const ignoring = (paths: readonly string[]): string =>
  `lifecycle { ignore_changes = [${[...new Set(paths.map((path) => path.split(".", 1)[0]))].join(", ")}] }`;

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

function judgeChange(change: PlannedChange, graph: Graph): Problem | undefined {
  const { importing, action, forcedBy, reason, address } = change;
  if (!importing) return undefined;
  const resource = graph.resource(address);
  if (action === "replace" || action === "destroy") {
    const cause = forcedBy.length > 0 ? `, forced by ${listed(forcedBy)}` : reason === undefined ? "" : ` (${reason})`;
    return {
      message: `The plan imports this object and ${action === "replace" ? "replaces" : "destroys"} it${cause}. Applying it deletes the real one.`,
      fix:
        forcedBy.length > 0
          ? `Check that the ID is the right object's. Then make the configuration match it, or add ${ignoring(forcedBy)}.`
          : undefined,
      at: resource?.at(forcedBy[0] ?? "") ?? resource?.declaredAt,
    };
  }
  const elsewhere = destroyedElsewhere(change, graph);
  if (elsewhere) return elsewhere;
  if (action !== "update") return undefined;
  const known = change.before?.declaration?.harmless ?? [];
  const [harmless, real] = [true, false].map((wanted) =>
    change.changed.filter((name) => known.includes(name) === wanted),
  );
  const parts = [
    ...(real?.length ? [`updates ${listed(real)} in place`] : []),
    ...(harmless?.length
      ? [`records ${listed(harmless)}, which the import cannot read and which leaves the object as it is`]
      : []),
  ];
  const fix = real?.length ? "Nothing is destroyed. Read that diff before you apply." : "Nothing: this is harmless.";
  return {
    severity: "info",
    message: `The plan imports this object and ${parts.join(", and ") || "updates it in place"}.`,
    fix,
  };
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
  why: "Where an argument that cannot be changed in place differs from what the import read, the plan destroys the object and makes a new one, and exits 0.",
  fix: "Make the configuration match the object before you apply.",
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
    const predicted = target.resource.declaration?.unread?.map((row) => judgeUnread(target, row));
    return graph.via === "block" && graph.changes().length > 0 ? [...(predicted ?? []), NOT_IN_PLAN] : predicted;
  },
  change: judgeChange,
  logs,
  inRuns: { settledBy: "block" },
});
