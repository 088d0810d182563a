import type { Service, TypeNotes } from "@tfcustoms/core/kit";
import type { Fact, Subject, TypeDeclaration } from "@tfcustoms/core";

/** What the generated table does not say about an azurerm type. */
export interface AzureNotes extends TypeNotes {
  /** Templates in place of the row's, for an ID that is no plain path. `AzureRow` describes them. */
  readonly forms?: readonly string[];
  /** The arguments and attributes in those that the cloud or the provider fills. */
  readonly assigned?: readonly string[];
  /** Forms that the provider accepts, and that are never built. */
  readonly alsoAccepts?: readonly string[];
  /** An unknown that stands for the ID, where no ID would import this resource as it is configured. */
  readonly whyUnbuilt?: (subject: Subject) => Fact | undefined;
  readonly locate?: TypeDeclaration["locate"];
}

/** The notes on one service's types. */
export type AzureService = Service<AzureNotes>;
