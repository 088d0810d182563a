import { groupBy } from "@tfcustoms/core/kit";
import { ROWS } from "../table/types.generated.js";

/** The kind of object that an ID or a form names, as Azure writes it but in lower case: `microsoft.sql/servers/databases`. */
function kindOfId(id: string): string {
  const pairs = [...id.toLowerCase().matchAll(/\/([^/]+)\/([^/]+)/g)];
  const words = pairs.map(([, key, value]) => (key === "providers" ? value : key));
  const lastNamespace = pairs.findLastIndex(([, key]) => key === "providers");
  return words.slice(Math.max(lastNamespace, 0)).join("/");
}

/** The start of a table's line, for a type that the newest release has and whose ID is not joined from two. */
const FIRST_FORM = /^(\w+) \{"forms":\["([^"|]+)"[^\]]*\](,"ownsObject")?(?!.*"missing":true(?:,"was"|\}$))/gm;

let typesByKind: Map<string, RegExpExecArray[]> | undefined;

/** The types that import an ID of this kind. Those that only set something on the object count where no type makes it. */
export function typesOfId(id: string): string[] {
  if (!/^(?:\/[^/|]+\/[^/|]+)+\/?$/.test(id)) return [];
  typesByKind ??= groupBy([...ROWS.matchAll(FIRST_FORM)], ([, , form = ""]) => kindOfId(form));
  const rows = typesByKind.get(kindOfId(id)) ?? [];
  const owners = rows.filter(([, , , ownsObject]) => ownsObject);
  return (owners.length > 0 ? owners : rows).map(([, type = ""]) => type);
}
