import { concat, type Fact, holds, identityOf, known, mapFact, type Subject, valueOf } from "@tfcustoms/core";
import { nonEmpty, outline, remember } from "@tfcustoms/core/kit";
import { parseArn } from "./arn.js";
import { isRegion, partitionOf } from "./region.js";

/** State has the object's own ARN, which says where it is even when the provider's settings do not. */
function fromOwnArn(subject: Subject, field: "partition" | "region" | "account"): Fact | undefined {
  const value = subject.kind === "state" && parseArn(valueOf(subject.get("arn")) ?? "")?.[field];
  return value ? known(value) : undefined;
}

/** The region that an object names itself: its `region`, or in a state from before version 6 that of its ARN. */
function ownRegion(subject: Subject): Fact {
  const own = nonEmpty(subject.get("region"));
  const inArn = own.kind === "absent" ? fromOwnArn(subject, "region") : undefined;
  return inArn && holds(inArn, isRegion) ? inArn : own;
}

/** The region of an object: its own, else its provider's. */
export function regionOf(subject: Subject): Fact {
  const own = ownRegion(subject);
  return own.kind === "absent" ? subject.provider.scope("region") : own;
}

/** The subject's own region, unless it is certainly the provider's. */
export function otherRegion(subject: Subject | undefined): Fact | undefined {
  const own = subject && ownRegion(subject);
  if (!own || own.kind === "absent") return undefined;
  const identity = identityOf(own);
  return identity !== undefined && identity === identityOf(subject.provider.scope("region")) ? undefined : own;
}

/** The account of an object. */
export const accountOf = (subject: Subject): Fact =>
  fromOwnArn(subject, "account") ?? subject.provider.scope("account");

/** The partition of an object. */
export function partitionNameOf(subject: Subject): Fact {
  const region = valueOf(regionOf(subject));
  if (region !== undefined) return known(partitionOf(region).name);
  return fromOwnArn(subject, "partition") ?? subject.provider.scope("partition");
}

/** The domain under which AWS serves an object. */
export const dnsSuffixOf = (subject: Subject): Fact =>
  mapFact(regionOf(subject), (region) => partitionOf(region).dnsSuffix);

/** The parts of a form or template that are no arguments. */
export const PLACES: Readonly<Record<string, ((subject: Subject) => Fact) | undefined>> = {
  region: regionOf,
  account: accountOf,
  partition: partitionNameOf,
  dns_suffix: dnsSuffixOf,
};

/** The name in an argument that may hold an ARN without slashes, which is known even where the account is not. */
function nameOnly(fact: Fact): Fact {
  const name = /^arn:(?:[^:]*:){4}(?:function:)?([\w.:-]+)$/.exec(outline(fact) ?? "")?.[1];
  return name === undefined ? fact : known(name);
}

function readerOf(token: string): (subject: Subject) => Fact {
  const [name = "", only] = token.split(":");
  const read = PLACES[name] ?? ((subject: Subject) => subject.attribute(name));
  return only === undefined ? read : (subject) => nameOnly(read(subject));
}

const compiled = new Map<string, (string | ((subject: Subject) => Fact))[]>();

/**
 * Fills a template such as `arn:{partition}:sns:{region}:{account}:{name}` from a subject's place and attributes.
 * `{topic_arn:name}` is the name in that ARN.
 */
export function fill(template: string, subject: Subject): Fact {
  const pieces = remember(compiled, template, () =>
    template.split(/\{([\w:]+)\}/).map((token, index) => (index % 2 === 0 ? token : readerOf(token))),
  );
  return concat(...pieces.map((piece) => (typeof piece === "string" ? piece : piece(subject))));
}
