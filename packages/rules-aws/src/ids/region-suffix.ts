import {
  concat,
  type Fact,
  type IdGrammar,
  type IdObjection,
  identityOf,
  type Subject,
  unknown,
  valueOf,
} from "@tfcustoms/core";
import { splitRegion } from "../parts/region.js";
import { nonEmpty } from "../scopes.js";
import { builtId } from "./respell.js";

/** What becomes of `@region` at the end of an ID. Only where it is `taken` does it reach no further than the provider. */
export type SuffixUse = "taken" | "too-old" | "none" | "kept" | "ignored";

const WHY_NOT = {
  "too-old": "Before version 6 the provider knows no @region, and sends it to AWS as part of the ID.",
  none: "This type has no region of its own, so the provider sends @region to AWS as part of the ID.",
  ignored: "In this version the type's importer ignores @region, and asks in the provider's region.",
  kept: "This type's importer fails to take @region off, and sends it to AWS as part of the ID.",
};

/** Names of these services may hold an `@`. */
const MAY_HOLD_AT = /^aws_(iam|ses|sesv2|cognito|transfer|quicksight)_/;

/** The subject's own region, unless it is certainly the provider's. */
function otherRegion(subject: Subject | undefined): Fact | undefined {
  const own = subject && nonEmpty(subject.get("region"));
  if (!own || own.kind === "absent") return undefined;
  const identity = identityOf(own);
  return identity !== undefined && identity === identityOf(subject.provider.scope("region")) ? undefined : own;
}

function objectToSuffix(
  type: string,
  grammar: IdGrammar,
  why: string,
  id: string,
  subject?: Subject,
): IdObjection | undefined {
  const { bare, region } = splitRegion(id);
  const built = region === undefined ? undefined : builtId(grammar, subject);
  if (region === undefined || built === id) return undefined;
  const severity = built === undefined && MAY_HOLD_AT.test(type) ? "warning" : "error";
  if (why === WHY_NOT.none || region === (subject && valueOf(subject.provider.scope("region")))) {
    return { severity, message: why, respelt: bare };
  }
  return { severity, message: `${why} Give the resource a provider alias for ${region}, and drop the suffix.` };
}

/** Adds `@region` to a grammar. `followsId` says that the ID itself tells the provider the region. */
export function withRegionSuffix(type: string, grammar: IdGrammar, use: SuffixUse, followsId: boolean): IdGrammar {
  if (use !== "taken") {
    return {
      ...grammar,
      build(part, subject) {
        if (use === "none" || use === "too-old" || !otherRegion(subject)) return grammar.build(part, subject);
        return unknown(`no ID of ${type} can name another region`, "Give it a provider alias in place of `region`.");
      },
      object: (id, subject) =>
        objectToSuffix(type, grammar, WHY_NOT[use], id, subject) ?? grammar.object?.(id, subject),
    };
  }
  return {
    ...grammar,
    parse: (id) => grammar.parse(splitRegion(id).bare),
    build(part, subject) {
      const id = grammar.build(part, subject);
      const region = followsId ? undefined : otherRegion(subject);
      return region ? concat(id, "@", region) : id;
    },
    object(id, subject) {
      const { bare, region } = splitRegion(id);
      const objection = grammar.object?.(bare, subject);
      if (objection?.respelt === undefined) return objection;
      const other = followsId ? undefined : otherRegion(subject);
      const suffix = region ?? (other && valueOf(other));
      return suffix === undefined ? objection : { ...objection, respelt: `${objection.respelt}@${suffix}` };
    },
  };
}
