import type { IdGrammar, Subject, TypeDeclaration } from "@tfcustoms/core";
import { defineTypes, grammarFromRows, satisfies, type KnownType, type TypeNotes } from "@tfcustoms/core/kit";
import { nameForId } from "./ids/name-for-id.js";
import { partsIn, unencodedSlash } from "./ids/parts.js";
import { prefixProblem } from "./ids/prefix-problem.js";
import { services } from "./services/all-services.js";
import { sharedKinds } from "./services/renamed-types.js";
import { dataSources, history } from "./table/history.js";
import type { CloudflareRow } from "./table/type-row.js";

function declare({ type, version, rows, notes, basics }: KnownType<CloudflareRow, TypeNotes>): TypeDeclaration {
  if (basics.notImportable) return basics;
  const id: IdGrammar | undefined = grammarFromRows(rows, notes, {
    parts: partsIn(satisfies(version, ">= 5.0.0")),
    validate: (text, subject) =>
      id &&
      (prefixProblem(id, text, subject) ?? unencodedSlash(id, text, subject) ?? nameForId(type, id, text, subject)),
  });
  const [{ idCopies }] = rows;
  const isCopy = idCopies !== undefined && rows.every((row) => row.idCopies === idCopies);
  const attributes = isCopy ? { id: (subject: Subject) => subject.attribute(idCopies) } : basics.attributes;
  // An ID names its account or zone, so it means one object under any provider configuration.
  return { ...basics, id, attributes, global: true };
}

/** Every type of the provider: its generated row, with its notes. */
export const types = defineTypes({ history, services, dataSources, sharedKinds, complete: true, declare });
