import { compareVersions, defineId, defineTable, type Table, type TypeDeclaration } from "@tfcustoms/core";
import { associationId } from "./ids/association.js";
import { sameItem } from "./ids/item-name.js";
import { JOINED_ARGUMENTS, joinedId } from "./ids/joined.js";
import { issue } from "./links.js";
import { sharedKindOf } from "./shared-kinds.js";
import type { TypeRow } from "./type-row.js";
import { TYPES } from "./types.generated.js";

let table: Table<TypeRow> | undefined;

/** What the pack knows of a resource type in one release of the provider. */
export function declareType(type: string, version: string): TypeDeclaration | undefined {
  const row = (table ??= defineTable<TypeRow>(TYPES)).get(type);
  return row && { identity: false, forceNew: row.forceNew, ...declareId(type, row, version) };
}

function declareId(type: string, row: TypeRow, version: string): TypeDeclaration {
  if (row.argument) return { ...named(row.argument, row, version), manages: sharedKindOf(type, row.argument) };
  // A gateway has one of each setting, so any ID will do.
  if (row.id === "ignored") return { id: { ...defineId(["gateway"]), parse: () => ({}) } };
  if (type === "akeyless_associate_role_auth_method") {
    const because = "the importer looks for the association on a role that it has no name for";
    const broken = [{ versions: "< 1.1.19", because, fix: "Upgrade the provider to 1.1.19.", link: issue(57) }];
    return { id: associationId(), broken };
  }
  const names = JOINED_ARGUMENTS[type];
  return { id: names && joinedId(names) };
}

function named(argument: string, { ignoresSlashSince, forceNew }: TypeRow, version: string): TypeDeclaration {
  const ignoresSlash = ignoresSlashSince !== undefined && compareVersions(version, ignoresSlashSince) >= 0;
  const replaces = forceNew.includes(argument);
  return {
    id: defineId([`{${argument}}`], {
      parts: { [argument]: { same: ignoresSlash || !replaces ? sameItem : undefined } },
    }),
    attributes: { id: (subject) => subject.get(argument) },
    imported: (_, id) => ({ id }),
  };
}
