import { defineId, type IdGrammar } from "@tfcustoms/core";
import { sameItem } from "./item-name.js";

/** The provider tells an association's ID from an auth method's name by this shape alone. */
const ASSOCIATION_ID = /^ass-.{20}$/s;

/** The ID of `akeyless_associate_role_auth_method`: the role, then the auth method or the association's own ID. */
export function associationId(): IdGrammar {
  const grammar: IdGrammar = defineId(["{role_name}:{am_name}", "{role_name}:{id}"], {
    parts: { role_name: { same: sameItem }, am_name: { same: sameItem }, id: { assigned: true } },
  });
  return {
    ...grammar,
    parse(id) {
      const parts = grammar.parse(id);
      return parts && ASSOCIATION_ID.test(parts.am_name ?? "")
        ? { role_name: parts.role_name, id: parts.am_name }
        : parts;
    },
  };
}
