import type { IdGrammar, IdPart, TypeDeclaration } from "@tfcustoms/core";
import type { ScopeName } from "../scopes.js";
import type { TypeRow } from "../table/type-row.js";

/** What the table cannot say about a type, or about the parent object of a family of IAM types. */
export interface TypeSpec
  extends
    Pick<TypeRow, "forms" | "loose" | "assigned" | "defaults" | "id">,
    Pick<TypeDeclaration, "attributes" | "unread" | "broken" | "global" | "lookup" | "query" | "imported"> {
  /** The importer sends the ID, or the last part of the table's form, to the API unread. It should have one of these. */
  readonly shapes?: readonly string[];
  /** The forms of the releases for which the table has none. */
  readonly unlisted?: readonly string[];
  /** The forms to build, the fullest first. The default is the first form. */
  readonly builds?: readonly string[];
  /** The argument that a part comes from, where that has another name. */
  readonly arguments?: Readonly<Record<string, string>>;
  readonly parts?: Readonly<Record<string, IdPart>>;
  /** An argument may hold a short form of its object's ID, such as `location/name`. */
  readonly positional?: true;
  /** In these releases, or in all, the importer takes this from the provider, whatever the ID says. */
  readonly ignores?: { readonly name: ScopeName; readonly versions?: string };
  /** The release in which the type's row changed, where that is known and was not probed. */
  readonly changedIn?: string;
  readonly validate?: IdGrammar["validate"];
  /** What to do about a type that has no importer. */
  readonly instead?: string;
}

/** The irregular types of a service, by name without `google_`. A family of IAM types ends in `_iam`. */
export type Service = () => Readonly<Record<string, TypeSpec>>;

/** The start of most resource names. */
export const LOCATED = "projects/{project}/locations/{location}";

/** A type that is imported by a resource name that the cloud assigns. */
export const assignedName = (...shapes: string[]): TypeSpec => ({ shapes, assigned: ["name"] });

/** A type that is imported by a resource name that follows from its arguments. */
export const configuredName = (shape: string, ...others: string[]): TypeSpec => ({
  shapes: [shape, ...others],
  builds: [shape],
});

/** A type whose importer counts an ID's segments and takes them by position, whatever words stand between. */
export const counted = (...forms: string[]): TypeSpec => ({
  forms: [...forms, ...forms.map((form) => form.replace(/(?<=^|\/)\w+(?=\/)/g, "{_}"))],
});

/** The releases in which a type's importer trips over its own schema. */
export const unsettable = (versions: string, fix?: string): TypeSpec["broken"] => [
  {
    versions,
    fix,
    because: 'the importer sets an attribute that the type lacks, and fails with "Invalid address to set"',
  },
];
