import {
  absent,
  concat,
  derive,
  type Fact,
  firstSet,
  type IdPart,
  known,
  mapFact,
  type Subject,
  valueOf,
} from "@tfcustoms/core";
import { hasUnknown, nonEmpty, outline } from "@tfcustoms/core/kit";
import { sameNameOrArn } from "./arn.js";

/**
 * The name in an argument that holds a name or an ARN. `kind` is what comes before the name in the ARN, such as
 * `:cluster/`. The name can be known where the ARN's account is not.
 */
export function nameAfter(kind: string, fact: Fact): Fact {
  const cut = (text: string): string => text.slice(text.indexOf(kind) + kind.length);
  if (fact.kind !== "unknown") return mapFact(fact, (text) => (text.includes(kind) ? cut(text) : text));
  const text = outline(fact);
  if (text === undefined) return fact;
  if (text.includes(kind) && !hasUnknown(cut(text))) return known(cut(text));
  // What may be an ARN is not the name, so a lookup must not be written in its place.
  const mayBeArn = hasUnknown(text.charAt(0)) || text.startsWith("arn:");
  return mayBeArn ? { ...fact, pieces: undefined } : fact;
}

/** A part that is an argument with a default. */
export const defaulting = (argument: string, value: string): IdPart => ({
  from: (subject) => firstSet(nonEmpty(subject.get(argument)), known(value)),
  same: sameNameOrArn,
});

/** A part that is the name in an argument which may hold an ARN. */
export const nameInArgument = (argument: string, kind: string): IdPart => ({
  from: (subject) => nameAfter(kind, subject.get(argument)),
  same: sameNameOrArn,
});

/** The address of the resource whose `attribute` an unknown value is, and nothing more. */
export function referredTo(fact: Fact, attribute: string): string | undefined {
  const [hole, ...rest] = fact.kind === "unknown" ? (fact.pieces ?? []) : [];
  const whole = typeof hole === "object" && "address" in hole && rest.length === 0;
  return whole && hole.attribute === attribute ? hole.address : undefined;
}

/** The items of a list or set argument, joined. Absent where there are none. */
export function joinedItems(subject: Subject, argument: string, separator: string): Fact {
  const join = (items: readonly Fact[]): Fact =>
    items.length === 0 ? absent : concat(...items.flatMap((item) => [separator, item]).slice(1));
  return derive(subject.items(argument), join);
}

/** The fact, or absent where it is the value that stands for none, as `0` does in state. */
export const unless = (none: string, fact: Fact): Fact => (valueOf(fact) === none ? absent : fact);

/**
 * A derived attribute, or absent where nothing at all is known of it. Core then treats the attribute as one that AWS
 * assigns, which a lookup or an import can still fill in.
 */
export const unlessOpaque = (fact: Fact): Fact => (fact.kind === "unknown" && !fact.pieces ? absent : fact);
