import type { TypeDeclaration } from "@tfcustoms/core";
import { buildId, defineTypes, type KnownType, type TypeNotes, type TypeRow } from "@tfcustoms/core/kit";
import { objectId } from "./ids/object-id.js";
import { services } from "./services/all-services.js";
import { kindOf } from "./services/shared-kinds.js";
import { history } from "./table/history.js";

function declare({ type, rows, notes, basics }: KnownType<TypeRow, TypeNotes>): TypeDeclaration {
  if (basics.notImportable) return basics;
  if (notes.grammar) return { ...basics, id: notes.grammar };
  const id = objectId(rows[0].forms ?? []);
  return { ...basics, id, attributes: { id: (subject) => buildId(id, subject) }, manages: { kind: kindOf(type) } };
}

/** Every type of the Kubernetes provider: its generated row, with its notes. */
export const types = defineTypes({ history, services, complete: true, declare });
