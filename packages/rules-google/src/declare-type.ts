import { compareVersions, satisfies, type TypeDeclaration, type UnreadArgument } from "@tfcustoms/core";
import { derivedAttributes } from "./derived-attributes.js";
import { iamId, type IamKind } from "./id/iam-id.js";
import { locator } from "./id/locator.js";
import { resourceId } from "./id/resource-id.js";
import { sourcePath } from "./links.js";
import { specOf } from "./services/spec-of.js";
import { sharedGrants, sharedKindOf } from "./shared-kinds.js";
import { rowsAround, safestFirst, typeTable, versionsWhere } from "./table/rows-around.js";
import type { StoredRow, TypeRow } from "./table/type-row.js";
import { RELEASES } from "./table/types.generated.js";

const IAM_TYPE = /^(\w+_iam)_(policy|binding|member)$|^(google_(?:project|folder|organization)_iam)_(audit_config)$/;
const FIRST_WITH_IDENTITY = "7.28.0";

/** The table's key for a type, and its kind if it belongs to a family of IAM types. */
export function familyOf(type: string): { readonly key: string; readonly kind?: IamKind } {
  const [key, kind] = IAM_TYPE.exec(type)?.slice(1).filter(Boolean) ?? [];
  return key && typeTable().get(key) ? { key, kind: kind as IamKind } : { key: type };
}

/** Why hashicorp/google does not know a type. That another release lacks it is no news to anyone who uses it. */
function absences(stored: StoredRow, version: string): NonNullable<TypeDeclaration["broken"]> {
  const betaOnly = versionsWhere(stored, ({ beta, missing }) => beta === true && !missing).map((versions) => ({
    versions,
    because: "only google-beta has this type, and the resource uses hashicorp/google",
    fix: "Set `provider = google-beta` on the resource.",
  }));
  const missing = versionsWhere(stored, (row) => row.missing === true).map((versions) => ({
    versions,
    because: "this release of hashicorp/google does not have the type",
    fix: "Use a release that has it, or google-beta.",
  }));
  return [...betaOnly, ...missing].filter(({ versions }) => satisfies(version, versions));
}

function identityOf({ identity, beta }: TypeRow, version: string): TypeDeclaration["identity"] {
  if (compareVersions(version, FIRST_WITH_IDENTITY) < 0) return false;
  if (!identity) return beta || compareVersions(version, RELEASES.at(-1) ?? version) > 0 ? undefined : false;
  const optional = identity.filter((name) => name.endsWith("?"));
  return {
    required: identity.filter((name) => !optional.includes(name)),
    optional: optional.map((name) => name.slice(0, -1)),
  };
}

/** A binding is imported with the condition that its ID names, or with none, and `condition` forces replacement. */
const otherCondition = (kind: IamKind): UnreadArgument => ({
  argument: "condition",
  when(subject, parts) {
    const isSet = subject.get("condition.title").kind;
    return parts.condition_title === undefined ? kind === "binding" && isSet === "known" : isSet === "absent";
  },
  because: "only one of the ID and the resource has a condition, so another grant is imported",
  fix: "End the ID with the condition's title if the resource has a condition, and only then.",
  link: sourcePath("tpgiamresource"),
});

/** What the pack knows of a resource type in one release of hashicorp/google or hashicorp/google-beta. */
export function declareType(type: string, version: string, source: string): TypeDeclaration | undefined {
  const { key, kind } = familyOf(type);
  const stored = key.endsWith("_iam") && !kind ? undefined : typeTable().get(key);
  if (!stored) return undefined;
  const spec = specOf(key);
  const isBeta = source.endsWith("-beta");
  const around = rowsAround(stored, version, spec.changedIn);
  const present = around.filter(({ missing }) => !missing);
  const withForms = (each: TypeRow): TypeRow => ({ ...each, forms: each.forms ?? spec.unlisted });
  const importable = safestFirst(present.filter(({ notImportable }) => !notImportable).map(withForms));
  const [row = present[0] ?? around[0] ?? stored, ...others] = importable;
  const broken = [...(isBeta ? [] : absences(stored, version)), ...(spec.broken ?? [])];
  const common = {
    broken,
    forceNew: (spec.forms ?? spec.shapes) ? undefined : row.forceNew,
    manages: sharedKindOf(type),
    computed: row.computed,
    identity: identityOf(row, version),
  };
  if (row.notImportable) return { ...common, notImportable: { fix: spec.instead }, attributes: spec.attributes };

  const parent = resourceId([row, ...others], spec, kind !== undefined);
  if (!parent) return common;
  if (kind) {
    const id = iamId(parent, kind);
    const unread = kind === "member" || kind === "binding" ? [otherCondition(kind)] : [];
    return {
      ...common,
      id,
      unread,
      manages: kind === "member" || kind === "binding" ? sharedGrants(key, parent) : undefined,
      global: spec.global,
      locate: locator(id, row, {
        storesProject: parent.full.text === "{project}",
        ignored: satisfies(version, spec.ignores?.versions ?? ">= 0.0.0") ? spec.ignores?.name : undefined,
      }),
    };
  }
  const isCovered = (argument: string): boolean => spec.unread?.some((each) => each.argument === argument) ?? false;
  const unread = (row.unread ?? []).filter(
    (argument) => others.every((other) => other.unread?.includes(argument)) && !isCovered(argument),
  );
  const storesProject = !spec.forms && !spec.shapes && !row.assigned && !row.beta;
  return {
    ...common,
    id: parent,
    unread: [...unread.map((argument) => ({ argument })), ...(spec.unread ?? [])],
    harmless: ["timeouts"],
    attributes: derivedAttributes(parent, row, spec),
    global: spec.global,
    locate: spec.global ? undefined : locator(parent, row, { storesProject }),
    imported: spec.imported,
    lookup: spec.lookup,
    query: spec.query,
  };
}
