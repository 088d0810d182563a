import type { IdGrammar, TypeDeclaration } from "@tfcustoms/core";
import {
  defineTypes,
  grammarFromRows,
  satisfies,
  type KnownType,
  type TypeNotes,
  type TypeRow,
} from "@tfcustoms/core/kit";
import { nameForId } from "./ids/name-for-id.js";
import { partsIn } from "./ids/parts.js";
import { prefixProblem } from "./ids/prefix-problem.js";
import { services } from "./services/all-services.js";
import { sharedKinds } from "./services/renamed-types.js";
import { dataSources, history } from "./table/history.js";

function declare({ version, rows, notes, basics }: KnownType<TypeRow, TypeNotes>): TypeDeclaration {
  if (basics.notImportable) return basics;
  const id: IdGrammar | undefined = grammarFromRows(rows, notes, {
    parts: partsIn(satisfies(version, ">= 5.0.0")),
    validate: (text, subject) => (id && prefixProblem(id, text, subject)) ?? nameForId(text, subject),
  });
  // An ID names its account or zone, so it means one object under any provider configuration.
  return { ...basics, id, global: true };
}

/** Every type of the provider: its generated row, with its notes. */
export const types = defineTypes({ history, services, dataSources, sharedKinds, complete: true, declare });
