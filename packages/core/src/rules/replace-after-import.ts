import { holds, type Json } from "../model/fact.js";
import type { Import } from "../model/import.js";
import type { UnreadArgument } from "../model/type-declaration.js";
import type { LogEvent } from "../model/log-event.js";
import { defineRule, type LogSignature, type Problem } from "../pack/rule.js";
import { withinVersions } from "../pack/within-versions.js";
import { partsOf } from "../objects/placements.js";
import { ignoring, judgeChange, TRIGGER_FIX } from "./planned-replacement.js";

const isSet = (json: Json): boolean =>
  json !== false && json !== "" && (typeof json !== "object" || Object.keys(json ?? {}).length > 0);

function judgeUnread(target: Import, row: UnreadArgument): Problem | undefined {
  const { resource, provider } = target;
  const { argument, because = "the import does not read it back", severity, link } = row;
  if (resource.ignores(argument) || !resource.declaredAt) return undefined;
  const value = row.when ? undefined : resource.json(argument);
  // What is written and unknown to us is mostly a secret or a reference, and seldom null.
  const isWritten = value?.kind === "unknown" && resource.at(argument) !== undefined;
  const applies = value ? holds(value, isSet) || isWritten : row.when?.(resource, partsOf(target) ?? {});
  if (!applies) return undefined;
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
    return { message: `The plan replaces the imported object${reason}.`, fix };
  }
  if (notice?.code === "import-destroyed" && !notice.lacksKey)
    return { message: "The plan destroys the imported object.", fix };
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
