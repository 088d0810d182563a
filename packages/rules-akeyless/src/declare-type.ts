import { defineId, type TypeDeclaration } from "@tfcustoms/core";
import { defineTypes, type KnownType, partNames, type TypeNotes } from "@tfcustoms/core/kit";
import { sameItem } from "./ids/item-name.js";
import { services } from "./services/all-services.js";
import { SECRET_ARGUMENTS } from "./services/secret-arguments.js";
import { sharedKindOf } from "./services/shared-kinds.js";
import { history } from "./table/history.js";
import type { AkeylessRow } from "./table/type-row.js";

function declare({ type, rows, notes, basics }: KnownType<AkeylessRow, TypeNotes>): TypeDeclaration {
  const [{ forms = [], ignoresId, forceNew }] = rows;
  const common = { ...basics, sensitive: [...(basics.sensitive ?? []), ...SECRET_ARGUMENTS] };
  // A gateway has one of each setting, so any ID will do.
  if (ignoresId) return { ...common, id: { ...defineId(["gateway"]), parse: () => ({}) } };
  const [argument] = forms.flatMap(partNames);
  if (argument === undefined) return { ...common, id: notes.grammar };

  const slashReplaces = forceNew?.includes(argument) && !rows.some(({ ignoresSlash }) => ignoresSlash);
  return {
    ...common,
    id: defineId(forms, { parts: { [argument]: { same: slashReplaces ? undefined : sameItem } } }),
    attributes: { id: (subject) => subject.get(argument) },
    imported: (_parts, id) => ({ id }),
    manages: sharedKindOf(type, argument),
  };
}

/** Every type of the provider: its generated row, with its notes. */
export const types = defineTypes({ history, services, complete: true, declare });
