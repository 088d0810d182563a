import type { Pieces } from "../value/cause.js";

/** Data as JSON holds it. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** A value that we know and may print. */
export interface Known<T> {
  readonly kind: "known";
  readonly value: T;
}

/** An argument that is not set, or is null. */
export interface Absent {
  readonly kind: "absent";
}

/** A value that we know and must not print. A rule can only ask questions about it. */
export interface Secret<T> {
  readonly kind: "secret";
  test(predicate: (value: T) => boolean): boolean;
}

/** A value that we do not know. Only one that is unknown to the engine can block an import. */
export interface Unknown {
  readonly kind: "unknown";
  readonly to: "engine" | "us";
  /** A clause such as "aws_vpc.main is not in state". */
  readonly because: string;
  /** What would make it known, as a sentence. */
  readonly settle?: string | undefined;
  /** The Terragrunt dependency whose mock output the engine gets in its place. */
  readonly mock?: string;
  /** The string spelt exactly, as text and the values that only the cloud knows. */
  readonly pieces?: Pieces | undefined;
}

/** A rule's view of a value. */
export type Fact<T = string> = Known<T> | Absent | Secret<T> | Unknown;

/** The fact of an argument that is not set. */
export const absent: Absent = { kind: "absent" };

/** A known fact. */
export const known = <T>(value: T): Known<T> => ({ kind: "known", value });

/** A fact that cannot be known offline. */
export const unknown = (because: string, settle?: string): Unknown => ({ kind: "unknown", to: "us", because, settle });

/** A fact that can be tested and never printed. */
export const secret = <T>(value: T): Secret<T> => ({ kind: "secret", test: (predicate) => predicate(value) });

/** The value of a known fact, else undefined. */
export const valueOf = <T>(fact: Fact<T>): T | undefined => (fact.kind === "known" ? fact.value : undefined);

/** Whether a known or secret fact satisfies a predicate. False for the others. */
export function holds<T>(fact: Fact<T>, predicate: (value: T) => boolean): boolean {
  return fact.kind === "known" ? predicate(fact.value) : fact.kind === "secret" && fact.test(predicate);
}

/** The first of the facts that is not absent. Give a function for one that is costly or may never be needed. */
export function firstSet<T>(...facts: readonly (Fact<T> | (() => Fact<T>))[]): Fact<T> {
  for (const each of facts) {
    const fact = typeof each === "function" ? each() : each;
    if (fact.kind !== "absent") return fact;
  }
  return absent;
}

/** Computes a fact from another's value. What comes from a secret is secret; an unknown loses its pieces. */
export function derive<T, U>(fact: Fact<T>, compute: (value: T) => Fact<U>): Fact<U> {
  if (fact.kind === "known") return compute(fact.value);
  if (fact.kind === "absent") return fact;
  if (fact.kind === "unknown") return { ...fact, pieces: undefined };
  let result = absent as Fact<U>;
  fact.test((value) => {
    result = compute(value);
    return true;
  });
  if (result.kind === "unknown") return { ...result, pieces: undefined };
  return result.kind === "known" ? secret(result.value) : result;
}

/** `derive` for a computation that always has a result. */
export const mapFact = <T, U>(fact: Fact<T>, compute: (value: T) => U): Fact<U> =>
  derive(fact, (value) => known(compute(value)));

/** Joins text and facts. The result is absent if any is absent, else unknown if any is, else secret if any is. */
export function concat(...facts: readonly (string | Fact)[]): Fact {
  let result: Fact = known("");
  for (const each of facts) {
    const fact = typeof each === "string" ? known(each) : each;
    if (fact.kind === "absent") return fact;
    if (result.kind === "known" && fact.kind === "known") result = known(result.value + fact.value);
    else if (result.kind === "unknown") result = joinUnknown(result, result, fact);
    else if (fact.kind === "unknown") result = joinUnknown(fact, result, fact);
    else result = derive(result, (left) => mapFact(fact, (right) => left + right));
  }
  return result;
}

function piecesOf(fact: Fact): Pieces | undefined {
  if (fact.kind === "known") return [fact.value];
  return fact.kind === "unknown" ? fact.pieces : undefined;
}

function joinUnknown(first: Unknown, left: Fact, right: Fact): Unknown {
  const before = piecesOf(left);
  const after = piecesOf(right);
  // The piece that no lookup can fill is the one to report.
  const cause = before && !after && right.kind === "unknown" ? right : first;
  return { ...cause, pieces: before && after && before.concat(after).filter((piece) => piece !== "") };
}

/**
 * A key that two facts share only if they are certainly equal, even where both are unknown, as with two references
 * to one new resource's `id`. Undefined for a fact that can be compared with no other.
 */
export function identityOf(fact: Fact): string | undefined {
  if (fact.kind === "known") return fact.value;
  return piecesOf(fact)
    ?.map((piece) => (typeof piece === "string" ? piece : `\0${JSON.stringify(piece)}\0`))
    .join("");
}
