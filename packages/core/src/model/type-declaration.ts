import type { Fact, Json } from "./fact.js";
import type { Graph } from "./graph.js";
import type { IdGrammar, IdParts } from "./id-grammar.js";
import type { Subject } from "./subject.js";

/** An argument that forces replacement and that the import does not read back, or reads back differently. */
export interface UnreadArgument {
  /** Its path. It fires when the argument is set to anything but `false` or empty, and is not in `ignore_changes`. */
  readonly argument: string;
  /** What the provider takes where it is not set, as text. An old state then shows whether the object differs. */
  readonly default?: string;
  /** Fires on this condition instead. */
  when?(subject: Subject, parts: IdParts): boolean;
  /** The provider versions affected, in Terraform's constraint syntax. */
  readonly versions?: string;
  /** `info` where it depends on what the cloud holds, or is not confirmed. The default is `warning`. */
  readonly severity?: "warning" | "info";
  /** Replaces the standard explanation, as a clause: "import stores the short name". */
  readonly because?: string;
  /** Replaces the standard advice, which is `ignore_changes`. */
  readonly fix?: string;
  readonly link?: string;
}

/** Where an import looks for its object, in one dimension. */
export interface Placement {
  /** `region`, `account`, `project` or `zone`. */
  readonly name: string;
  /** Where the provider will look. Absent means that it has nowhere to look, and refuses. */
  readonly lookedUp: Fact;
  /** Where the ID says that the object is, if it says. */
  readonly named?: string | undefined;
  /** Where the configuration puts the object: the resource's own argument, else the provider's. */
  readonly configured: Fact;
  /** The resource's argument that sets it, if the type has one. */
  readonly argument?: string | undefined;
  /** That argument holds another object's ID, of which the place is one part. */
  readonly isArgumentAnId?: boolean | undefined;
  /** No such object can exist but where it is configured, so a lookup elsewhere is certain to fail. */
  readonly refusedElsewhere?: boolean | undefined;
  /** The same ID, made to be looked up in the given place. Undefined where the ID cannot say that. */
  move?(to: string): string | undefined;
}

/** The body of a data source. A list of bodies under `blocks` is written as nested blocks. */
export interface LookupBody {
  readonly arguments?: Readonly<Record<string, LookupValue>>;
  readonly blocks?: Readonly<Record<string, readonly LookupBody[]>>;
}

/** An argument of a lookup. An absent fact is left out. */
export type LookupValue =
  | Fact<Json>
  | string
  | boolean
  | readonly LookupValue[]
  | { readonly map: Readonly<Record<string, LookupValue>> }
  | ValueFromData;

/** An argument of a lookup that another data source gives, such as the name of a zone of which only the ID is known. */
export interface ValueFromData extends LookupBody {
  readonly data: string;
  /** With `$` for that data source. It is written as it is, so it must hold no text that could end a string. */
  readonly expression: string;
}

/** A data source that finds exactly this object, or fails. */
export interface Lookup extends LookupBody {
  readonly data: string;
  /**
   * For each cloud-assigned attribute of the resource that it yields, the expression that gives it, with `$` for the
   * data source: `{ id: "$.id", arn: "one($.arns)" }`.
   */
  readonly yields: Readonly<Record<string, string>>;
  /**
   * For a data source that lists many objects: the attribute that holds the list, and the values that single out one
   * item: `{ from: "result", where: { "$.name": name } }`. Here and in `yields`, `$` is then the item.
   */
  readonly pick?: { readonly from: string; readonly where: Readonly<Record<string, LookupValue>> };
}

/** Says that several types manage one kind of object, as `aws_s3_bucket_object` and `aws_s3_object` do. */
export interface SharedKind {
  /** The name that all of those types give, such as the newest type's. */
  readonly kind: string;
  /**
   * Where their IDs differ: the names of the objects that a resource or state object manages, spelt alike by all the
   * types. Two that share a name manage one object. Left out, the types have the same IDs.
   */
  names?(subject: Subject): readonly Fact[];
}

/** What a pack knows of one resource type, in one release of the provider. */
export interface TypeDeclaration {
  /** The type has no importer. */
  readonly notImportable?: { readonly fix?: string | undefined; readonly link?: string | undefined } | undefined;
  /** Provider versions whose importer fails whatever the ID. */
  readonly broken?:
    | readonly { readonly versions?: string; readonly because: string; readonly fix?: string; readonly link?: string }[]
    | undefined;
  readonly id?: IdGrammar | undefined;
  /** The attributes of its identity. `false` means that it is known to have none. */
  readonly identity?:
    { readonly required: readonly string[]; readonly optional: readonly string[] } | false | undefined;
  /** The arguments whose change replaces the object. Left out where that is not known. */
  readonly forceNew?: readonly string[] | undefined;
  readonly unread?: readonly UnreadArgument[] | undefined;
  /** Arguments that a plan shows as changed after an import although the object does not change. */
  readonly harmless?: readonly string[] | undefined;
  /** The paths of the attributes that hold secrets. They, and all that is made from them, are never printed. */
  readonly sensitive?: readonly string[] | undefined;
  /** Other types manage the same objects. */
  readonly manages?: SharedKind | undefined;
  /** The attributes that a plan certainly leaves unknown for a new object, besides `id` and `arn`. */
  readonly computed?: readonly string[] | undefined;
  /** Computed attributes that follow from the configuration, such as a bucket's `id`. Absent means unknown. */
  readonly attributes?: Readonly<Record<string, (subject: Subject) => Fact>> | undefined;
  /** Computed attributes that follow from an import's ID. By default, parts that are `assigned` give theirs. */
  imported?(parts: IdParts, id: string): Readonly<Record<string, string | undefined>>;
  /** It lives only in state, so two resources with one ID share nothing. */
  readonly logical?: boolean | undefined;
  /** Every resource of this type with one ID is the same object, wherever its provider points. */
  readonly global?: boolean | undefined;
  /** Where an import with this ID looks for the object. An import by identity has its attributes as `parts`. */
  locate?(subject: Subject, parts: IdParts, id: string | undefined): readonly Placement[];
  /** Finds an object whose ID the cloud assigns. Undefined where the configuration does not single it out. */
  lookup?(subject: Subject, graph: Graph): Lookup | undefined;
  /** The words of a command that prints what the cloud assigned: `["aws", "lambda", "list-…"]`. */
  query?(subject: Subject, graph: Graph): readonly (string | Fact)[] | undefined;
  /** Whether that command may print other objects, or more than an ID. A script then lets a person choose. */
  queryListsCandidates?(subject: Subject): boolean;
}
