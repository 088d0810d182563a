import { buildId } from "../id/build-id.js";
import { unknown, type Fact } from "../model/fact.js";
import type { IdParts } from "../model/id-grammar.js";
import type { ImportRequest } from "../model/import-request.js";
import type { Import } from "../model/import.js";
import type { Identity, Resource } from "../model/resource.js";
import type { Span } from "../source/span.js";
import type { Outline } from "../value/cause.js";

/** The public view of an import that will reach the provider. */
export class PendingImport implements Import {
  readonly address: string;
  readonly via: "block" | "command";
  readonly id: Fact;
  readonly idOutline: Fact<Outline> | undefined;
  readonly isCertain: boolean;
  readonly identity: Fact<Identity>;
  readonly parts: IdParts | undefined;
  readonly at: Span | undefined;
  readonly idAt: Span | undefined;
  private built: Fact | undefined;

  constructor(
    request: ImportRequest,
    readonly resource: Resource,
    readonly provider = resource.provider,
  ) {
    this.address = request.address;
    this.via = request.via;
    this.id = request.id;
    this.idOutline = request.idOutline;
    this.isCertain = request.repetition !== "unknown";
    this.identity = request.identity;
    this.at = request.at;
    this.idAt = request.idAt;
    this.parts = this.id.kind === "known" ? resource.declaration?.id?.parse(this.id.value) : undefined;
  }

  get builtId(): Fact {
    const { resource, parts } = this;
    const grammar = resource.declaration?.id;
    return (this.built ??= grammar
      ? buildId(grammar, resource, parts)
      : unknown(`no pack knows the IDs of ${resource.type}`));
  }
}
