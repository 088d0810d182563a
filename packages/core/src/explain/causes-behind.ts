import type { Finding } from "../report/report.js";
import type { Scene } from "./scene.js";

/** Stands for every rule of a pack. */
export const OF_PACKS = "*";

const REFUSALS = ["core/not-importable", "core/id-format", "core/identity", OF_PACKS];
const OF_TARGET = ["core/target-key", "core/target-missing", "core/import-block", "core/unsupported-feature"];
const NOT_FOUND = [
  OF_PACKS,
  "core/id-format",
  "core/provider-scope",
  "core/id-mismatch",
  "core/identity",
  "core/not-importable",
];

/** By the rule that explains an event, the rules whose finding in a check says more, the most telling first. */
const CAUSES: Readonly<Record<string, readonly string[]>> = {
  "core/provider-crash": REFUSALS,
  "core/engine-crash": ["core/identity", "core/import-block", "core/target-unknown-expansion"],
  "core/provider-unknown-value": ["core/provider-unknown-value", "core/remote-execution"],
  "core/variable-missing": ["core/remote-execution", "core/variable-missing"],
  "core/target-unknown-expansion": ["core/target-unknown-expansion", "core/remote-execution", "core/import-block"],
  "core/target-key": OF_TARGET,
  "core/target-missing": ["core/target-missing", ...OF_TARGET],
  "core/id-format": ["core/id-format", "core/not-importable"],
};

/** The faults that make a provider look in the wrong place, or as someone else, without an error of the engine's. */
function wrongProvider({ event, context: { graph } }: Scene): string[] {
  if (event.kind === "panic" || (event.action ?? "import") !== "import") return [];
  const isCommand = graph !== undefined && (graph.via === "command" || graph.requests().length === 0);
  const isRefused = isCommand && !graph.engine.has("commandDropsUnknownSettings");
  return ["core/provider-ignored", ...(isRefused ? [] : ["core/provider-unknown-value"])];
}

/** The rules whose finding in a check would be the cause of a symptom in a log. */
export function causesBehind({ rule, likely }: Finding, scene: Scene): readonly string[] {
  if (rule === "core/non-existent-object") return [...wrongProvider(scene), ...NOT_FOUND, "core/remote-execution"];
  if (rule === "core/provider-scope") return [...wrongProvider(scene), rule, "core/remote-execution"];
  if (rule.startsWith("core/")) return CAUSES[rule] ?? [rule];
  const isAsked = scene.event.kind === "error";
  return [
    rule,
    ...wrongProvider(scene),
    ...(likely && isAsked ? NOT_FOUND : []),
    ...(isAsked ? ["core/remote-execution"] : []),
  ];
}

/** The same, for an error that no signature knows. One that points into the configuration is not the importer's. */
export function causesBehindUnknown(scene: Scene): readonly string[] {
  const { block, action } = scene.event;
  if (block === "provider") return wrongProvider(scene);
  return block === undefined && action === "import" ? [...REFUSALS, ...wrongProvider(scene)] : [];
}
