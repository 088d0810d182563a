import type { TypeDeclaration } from "@tfcustoms/core";
import { buildId, defineTypes, type KnownType, type TypeNotes, type TypeRow } from "@tfcustoms/core/kit";
import { objectId } from "./ids/object-id.js";
import { services } from "./services/all-services.js";
import { generatedNameQuery } from "./services/queries.js";
import { kindOf } from "./services/shared-kinds.js";
import { history } from "./table/history.js";
import { nestedForceNew } from "./table/nested-arguments.js";

function declare({ type, version, rows, notes, basics }: KnownType<TypeRow, TypeNotes>): TypeDeclaration {
  if (basics.notImportable) return basics;
  if (notes.grammar) return { ...basics, id: notes.grammar };
  const id = objectId(rows[0].forms ?? []);
  return {
    ...basics,
    id,
    forceNew: [...(basics.forceNew ?? []), ...nestedForceNew(type, version)],
    attributes: { id: (subject) => buildId(id, subject) },
    manages: { kind: kindOf(type) },
    query: (object) => generatedNameQuery(object, "namespace" in id.parts),
  };
}

/** Every type of the Kubernetes provider: its generated row, with its notes. */
export const types = defineTypes({ history, services, complete: true, declare });
