import type { PlannedChange, ValueChange } from "../model/resource.js";

/** What nearly every provider calls its tags. A pack says so for certain. */
const USUAL_TAG_ARGUMENTS = ["tags", "labels"];

/** The plugin libraries keep this block of every provider in state alone. */
const TIMEOUTS = "timeouts";

/** Why a change to an imported object does no harm. Undefined where that is not known, and so it may. */
export function whyHarmless(value: ValueChange, { before }: PlannedChange): "tags" | "state" | "computed" | undefined {
  const { argument, path, kind, wasEmpty, isWritten, after } = value;
  const declaration = before?.declaration;
  const isInStateAlone = [argument, path.replace(/\.\d+/g, "")].some((each) => declaration?.harmless?.includes(each));
  if (isInStateAlone || declaration?.logical || argument === TIMEOUTS) return "state";
  const tagArguments = before?.provider.declaration?.tagArguments ?? USUAL_TAG_ARGUMENTS;
  const isTags = [path, path.replace(/\.\d+/g, "")].some((each) => tagArguments.includes(each));
  if (isTags && (kind === "extended" || wasEmpty)) return "tags";
  if (isWritten !== false) return undefined;
  // What the provider computes, such as a version or the time of the last change, follows from the rest.
  if (kind === "unknown") return "computed";
  // To a provider, a default of false or 0 is the same as the nothing that the import read.
  return kind === "set" && (after === false || after === 0) ? "state" : undefined;
}

/** Whether a change loses what the object holds, as opposed to setting it otherwise. */
export function loses({ kind, wasEmpty, isSecret, before, after }: ValueChange): boolean {
  if (isSecret || kind === "cleared" || (kind === "unknown" && !wasEmpty)) return true;
  return before !== undefined && after !== undefined && Number(after) < Number(before);
}

/** A change as a clause that follows "The plan imports this object, and". */
export function describeValueChange({ path, kind, wasEmpty, isSecret, before, after }: ValueChange): string {
  if (before !== undefined && after !== undefined) return `changes ${path} from ${String(before)} to ${String(after)}`;
  if (kind === "unknown")
    return `${wasEmpty ? "sets" : "overwrites"} ${path} with a value that is not known until apply`;
  if (kind === "cleared") return `clears ${path}${before === undefined ? "" : `, which is ${String(before)}`}`;
  if (isSecret) return `overwrites the secret in ${path}`;
  if (kind === "extended") return `adds to ${path}`;
  if (kind === "changed") return `changes ${path}`;
  return `sets ${path}${after === undefined ? "" : ` to ${String(after)}`}, which the import did not read, so the object may have another value`;
}
