import { defineId, derive, known, unknown, type IdGrammar } from "@tfcustoms/core";

/** What the provider splits these IDs at. */
export const SEPARATOR = "__";

const SYNC = ["name", "usc_name", "remote_secret_name"];

/** The arguments that make up the ID, for each type that joins several. */
export const JOINED_ARGUMENTS: Readonly<Record<string, readonly string[]>> = {
  akeyless_rotated_secret_sync: SYNC,
  akeyless_static_secret_sync: SYNC,
  akeyless_usc_secret: ["usc_name", "secret_name"],
};

/** An ID that joins arguments with two underscores. */
export function joinedId(names: readonly string[]): IdGrammar {
  const grammar = defineId([names.map((name) => `{${name}}`).join(SEPARATOR)]);
  const parse: IdGrammar["parse"] = (id) => {
    const fields = id.split(SEPARATOR, names.length + 1);
    return fields.length === names.length ? Object.fromEntries(names.map((name, at) => [name, fields[at]])) : undefined;
  };
  return {
    ...grammar,
    parse,
    build(part) {
      const id = grammar.build(part);
      if (id.kind === "unknown") return id;
      return derive(id, (text) =>
        parse(text) ? known(text) : unknown(`a part holds "${SEPARATOR}", which no ID of this type can express`),
      );
    },
  };
}
