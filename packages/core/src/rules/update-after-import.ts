import type { Graph } from "../model/graph.js";
import type { PlannedChange, ValueChange } from "../model/resource.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { describeValueChange, loses, whyHarmless } from "./value-changes.js";
import { listed } from "../source/wording.js";

const isUpdatedImport = ({ importing, action }: PlannedChange): boolean => importing && action === "update";

/** Whether a value is unknown only because another imported object is replaced. That one's finding covers it. */
function followsReplacement({ argument, kind }: ValueChange, change: PlannedChange): boolean {
  const cause = kind === "unknown" ? change.causeOfUnknown(argument) : undefined;
  return cause !== undefined && cause.importing;
}

function advice(values: readonly ValueChange[]): string {
  const unread = values.filter(({ kind, isSecret, isWritten }) => isWritten && (kind === "set" || isSecret));
  const match =
    "Make the configuration match the object, as `tfcustoms reconcile --plan FILE` does, or silence this where the change is meant.";
  if (unread.length === 0) return match;
  const names = [...new Set(unread.map(({ argument }) => argument))].join(", ");
  return `${match} To keep a secret, or what the import cannot read, add lifecycle { ignore_changes = [${names}] }.`;
}

function judge(change: PlannedChange, graph: Graph): Problem | undefined {
  if (!isUpdatedImport(change)) return undefined;
  const harmful = change.values().filter((value) => !whyHarmless(value, change) && !followsReplacement(value, change));
  const values = [...harmful.filter(loses), ...harmful.filter((value) => !loses(value))];
  const [worst, ...others] = values;
  if (!worst) return undefined;
  const resource = graph.resource(change.address);
  const placeOf = ({ path, argument }: ValueChange) => resource?.at(path) ?? resource?.at(argument);
  return {
    message: `The plan imports this object, and ${describeValueChange(worst)}.`,
    harm: loses(worst) ? "overwrites" : undefined,
    at: placeOf(worst) ?? resource?.declaredAt,
    chain: others.map((value) => ({ text: `it also ${describeValueChange(value)}`, at: placeOf(value) })),
    fix: advice(values),
  };
}

/** One note for all the imports whose updates do no harm. */
function harmlessUpdates(graph: Graph): Problem | undefined {
  const harmless = graph
    .changes()
    .filter((change) => isUpdatedImport(change) && change.values().every((value) => whyHarmless(value, change)));
  const [address, ...also] = harmless.map((change) => change.address);
  if (address === undefined) return undefined;
  const pathsFor = (reason: string): string[] => [
    ...new Set(
      harmless.flatMap((change) =>
        change.values().flatMap((value) => (whyHarmless(value, change) === reason ? value.path : [])),
      ),
    ),
  ];
  const inState = pathsFor("state");
  const effects = [
    ...(pathsFor("tags").length > 0 ? ["adds tags"] : []),
    ...(inState.length > 0 ? [`records ${listed(inState)} in state`] : []),
  ];
  const objects = also.length > 0 ? `${also.length + 1} objects` : "this object";
  const message = `The plan imports ${objects}, and its update only ${effects.join(" and ") || "marks values as sensitive"}.`;
  return { severity: "info", message, fix: "Nothing: this is harmless.", address, also };
}

/** The plan changes the imported object in place. */
export const updateAfterImport = defineRule({
  name: "update-after-import",
  severity: "warning",
  summary: "The apply changes the imported object",
  why:
    "An apply makes the imported object match the configuration. Unless a change is known to be harmless, as an added " +
    "tag is, it may shrink a disk, switch a protection off, or overwrite a secret or a function's code.",
  fix: "Make the configuration match the object before you apply.",
  change: judge,
  graph: harmlessUpdates,
});
