import type { TypeDeclaration } from "@tfcustoms/core";
import { defineTypes, type KnownType, type TypeNotes, type TypeRow } from "@tfcustoms/core/kit";
import { locateRepository } from "./scopes.js";
import { services } from "./services/all-services.js";
import { sharedKinds } from "./services/shared-kinds.js";
import { history } from "./table/history.js";

/** GitHub never hands out the value of a secret. */
const SECRET_VALUES = ["plaintext_value", "encrypted_value"];

function declare({ type, rows, notes, basics }: KnownType<TypeRow, TypeNotes>): TypeDeclaration {
  if (basics.notImportable) return basics;
  const secretValues = SECRET_VALUES.filter((name) => rows.every(({ forceNew }) => forceNew?.includes(name)));
  const because = "GitHub never returns a secret's value";
  const unread = [...(basics.unread ?? []), ...secretValues.map((argument) => ({ argument, because }))];
  return { ...basics, id: notes.grammar, unread, locate: type === "github_repository" ? locateRepository : undefined };
}

/** Every type of the provider: its generated row, with the grammar from its notes. */
export const types = defineTypes({ history, services, sharedKinds, complete: true, declare });
