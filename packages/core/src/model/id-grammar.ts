import type { Fact } from "./fact.js";
import type { Subject } from "./subject.js";

/** The named parts of an ID. */
export type IdParts<Name extends string = string> = { readonly [K in Name]?: string };

/** One part of an ID. Unless it says otherwise, it is the resource's argument of the same name. */
export interface IdPart {
  /** What the provider accepts here. The default is any text without the form's separators. */
  readonly pattern?: RegExp;
  /** The argument that it comes from, where that has another name. */
  readonly argument?: string;
  /** The cloud assigns it: it is the attribute of this name (or `argument`), which no configuration sets. */
  readonly assigned?: boolean;
  /** Computes the part, where it is not simply an argument. Absent means that a shorter form applies. */
  from?(subject: Subject): Fact;
  /** Whether two spellings name the same thing and cause no diff. The default is equality. */
  same?(inId: string, configured: string): boolean;
  /**
   * What follows where the ID and the configuration disagree about it: another object is imported and `replaced`
   * (the default), or no such object can exist and the import is `refused`, or nothing that we can prove (`ignored`).
   */
  readonly mismatch?: "replaced" | "refused" | "ignored";
  /** Where its argument is not set, the provider keeps what it imported, so the ID may have any value here. */
  readonly keptIfUnset?: boolean;
  /** The ID finds no object without this part if the configuration sets it, as with a record's set identifier. */
  readonly requiredIfSet?: boolean;
}

/** What is wrong with an ID that the provider's parser lets through. */
export interface IdProblem {
  /** `error` only where no object can have this ID. */
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  /** The same object's ID, spelt properly. */
  readonly correctedId?: string | undefined;
}

/** Reads and builds the import IDs of one type. */
export interface IdGrammar<Name extends string = string> {
  /** The forms as people read them, the fullest first: `{role}/{policy_arn}`. */
  readonly forms: readonly string[];
  readonly parts: { readonly [K in Name]?: IdPart };
  /** The ID is itself a secret, and is never printed or written. */
  readonly secret?: boolean | undefined;
  /** The ID's parts, or undefined where the provider refuses it. Parts that cannot be told apart are left out. */
  parse(id: string): IdParts<Name> | undefined;
  /** The value of one part for a resource or a state object. */
  part(name: Name, subject: Subject): Fact;
  /** The fullest form that has no absent part. An unknown part never falls through to a shorter form. */
  build(part: (name: Name) => Fact, subject?: Subject): Fact;
  /** Finds what is wrong with an ID of the wrong kind, such as an ARN for a name. It is also asked about IDs that `parse` refuses. */
  validate?(id: string, subject?: Subject): IdProblem | undefined;
}
