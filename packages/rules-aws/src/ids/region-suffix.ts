import {
  concat,
  type Fact,
  type IdGrammar,
  type IdProblem,
  known,
  type Subject,
  unknown,
  valueOf,
} from "@tfcustoms/core";
import { outline } from "@tfcustoms/core/kit";
import { builtId } from "./correct-id.js";
import { otherRegion, regionOf } from "./place.js";
import { isGlobal, splitRegion } from "./region.js";

/** What becomes of `@region` at the end of an ID. Only where it is `taken` does it reach no further than the provider. */
export type SuffixUse = "taken" | "too-old" | "none" | "kept" | "ignored";

const WHY_NOT = {
  "too-old": "Before version 6 the provider knows no @region, and sends it to AWS as part of the ID.",
  none: "This type has no region of its own, so the provider sends @region to AWS as part of the ID.",
  ignored:
    "In this version the type's importer ignores @region, and asks in the provider's region. Version 6.38.0 mended most such types.",
  kept: "This type's importer fails to take @region off, and sends it to AWS as part of the ID.",
};

/** Names of these services may hold an `@`. */
const MAY_HOLD_AT = /^aws_(iam|ses|sesv2|cognito|transfer|quicksight)_/;

/** Before version 6 only an object in state can be known to lie outside its provider's region. */
function isOutOfReach(use: keyof typeof WHY_NOT, subject: Subject | undefined): boolean {
  const other = use === "none" ? undefined : otherRegion(subject);
  if (!other || !subject || use !== "too-old") return other !== undefined;
  return subject.kind === "state" && other.kind === "known" && subject.provider.scope("region").kind === "known";
}

function validateSuffix(
  type: string,
  grammar: IdGrammar,
  use: keyof typeof WHY_NOT,
  id: string,
  subject?: Subject,
): IdProblem | undefined {
  const { bare, region } = splitRegion(id);
  if (region === undefined) return undefined;
  // What AWS assigns is taken from this very ID, so it cannot vouch for it.
  const built = Object.values(grammar.parts).some((part) => part?.assigned) ? undefined : builtId(grammar, subject);
  const provider = subject && valueOf(subject.provider.scope("region"));
  if (built === id || (use === "ignored" && region === provider)) return undefined;
  const doubtful = use === "ignored" ? provider === undefined : built === undefined && MAY_HOLD_AT.test(type);
  const severity = doubtful ? "warning" : "error";
  if (isGlobal(type) || region === provider) return { severity, message: WHY_NOT[use], correctedId: bare };
  return {
    severity,
    message: `${WHY_NOT[use]} Give the resource a provider alias for ${region}, and drop the suffix.`,
  };
}

/** The region to end a built ID in, if it needs one. */
function suffixFor(id: Fact, subject: Subject | undefined, followsId: boolean): Fact | undefined {
  // The provider cuts one `@region` off, so a name that itself ends in one needs a second.
  const endsInRegion = splitRegion(outline(id) ?? "").region !== undefined;
  if (endsInRegion) return subject ? regionOf(subject) : unknown("its name ends in a region, and its own is not known");
  return followsId ? undefined : otherRegion(subject);
}

/** Adds `@region` to a grammar. `followsId` says that the ID itself tells the provider the region. */
export function withRegionSuffix(type: string, grammar: IdGrammar, use: SuffixUse, followsId: boolean): IdGrammar {
  if (use !== "taken") {
    return {
      ...grammar,
      parse: (id) => grammar.parse(use === "ignored" ? splitRegion(id).bare : id),
      build(part, subject) {
        if (!isOutOfReach(use, subject)) return grammar.build(part, subject);
        return unknown(`no ID of ${type} can name another region`, "Give it a provider alias for its region.");
      },
      validate: (id, subject) => validateSuffix(type, grammar, use, id, subject) ?? grammar.validate?.(id, subject),
    };
  }
  return {
    ...grammar,
    parse: (id) => grammar.parse(splitRegion(id).bare),
    build(part, subject) {
      const id = grammar.build(part, subject);
      const region = suffixFor(id, subject, followsId);
      return region ? concat(id, "@", region) : id;
    },
    validate(id, subject) {
      const { bare, region } = splitRegion(id);
      const problem = grammar.validate?.(bare, subject);
      if (problem?.correctedId === undefined) return problem;
      const other = suffixFor(known(problem.correctedId), subject, followsId);
      const suffix = region ?? (other && valueOf(other));
      return suffix === undefined ? problem : { ...problem, correctedId: `${problem.correctedId}@${suffix}` };
    },
  };
}
