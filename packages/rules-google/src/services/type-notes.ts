import type { TypeNotes } from "@tfcustoms/core/kit";
import type { ScopeName } from "../scopes.js";
import type { GoogleRow } from "../table/type-row.js";

/**
 * What the table does not say about a Google type. The notes on the parent object of a family of IAM types go under a name
 * that ends in `_iam`.
 */
export interface GoogleNotes
  extends TypeNotes, Pick<GoogleRow, "forms" | "unanchored" | "assigned" | "defaults" | "id"> {
  /** The importer sends the ID, or the last part of the table's form, to the API unread. It should have one of these. */
  readonly apiNames?: readonly string[];
  /** The forms of the releases for which the table has none. */
  readonly unlisted?: readonly string[];
  /** The forms to build, the fullest first. The default is the first form. */
  readonly builds?: readonly string[];
  /** The argument that a part comes from, where that has another name. */
  readonly arguments?: Readonly<Record<string, string>>;
  /** The part that opens the form may be a self link. */
  readonly takesLinks?: true;
  /** An argument may hold a short form of its object's ID, such as `location/name`. */
  readonly positional?: true;
  /** In these releases, or in all, the importer takes this from the provider, whatever the ID says. */
  readonly ignores?: { readonly name: ScopeName; readonly versions?: string };
}

/** The start of most resource names. */
export const LOCATED = "projects/{project}/locations/{location}";

/** A type that is imported by a resource name that the cloud assigns. */
export const assignedName = (...apiNames: string[]): GoogleNotes => ({ apiNames, assigned: ["name"] });

/** A type that is imported by a resource name that follows from its arguments. */
export const configuredName = (apiName: string, ...others: string[]): GoogleNotes => ({
  apiNames: [apiName, ...others],
  builds: [apiName],
});

/** A type whose importer counts an ID's segments and takes them by position, whatever words stand between. */
export const byPosition = (...forms: string[]): GoogleNotes => ({
  forms: [...forms, ...forms.map((form) => form.replace(/(?<=^|\/)\w+(?=\/)/g, "{_}"))],
});

/** The releases in which a type's importer trips over its own schema. */
export const unsettable = (versions: string, fix?: string): GoogleNotes["broken"] => [
  {
    versions,
    fix,
    because: 'the importer sets an attribute that the type lacks, and fails with "Invalid address to set"',
  },
];
