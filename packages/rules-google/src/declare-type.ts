import type { TypeDeclaration, UnreadArgument } from "@tfcustoms/core";
import { compareVersions, defineTypes, type KnownType, type Rows, satisfies } from "@tfcustoms/core/kit";
import { derivedAttributes } from "./attributes.js";
import { familyOf } from "./ids/iam-family.js";
import { iamId, type IamKind } from "./ids/iam-id.js";
import { locateByArguments, locator } from "./ids/locate.js";
import { resourceId, type ResourceId } from "./ids/resource-id.js";
import { sourcePath } from "./links.js";
import { services } from "./services/all-services.js";
import { asProvider } from "./services/gcloud.js";
import { sharedGrants, sharedKinds } from "./services/shared-kinds.js";
import type { GoogleNotes } from "./services/type-notes.js";
import { dataSourceHistory, history } from "./table/history.js";
import type { GoogleRow } from "./table/type-row.js";

type GoogleType = KnownType<GoogleRow, GoogleNotes>;

const FIRST_WITH_IDENTITY = "7.28.0";

const isBeta = (source: string): boolean => source.endsWith("-beta");

/** Why hashicorp/google does not know a type. That another release lacks it is no news to anyone who uses it. */
function absences(key: string, version: string): NonNullable<TypeDeclaration["broken"]> {
  const betaOnly = history
    .versionsWhere(key, ({ beta, missing }) => beta === true && !missing)
    .map((versions) => ({
      versions,
      because: "only google-beta has this type, and the resource uses hashicorp/google",
      fix: "Set `provider = google-beta` on the resource.",
    }));
  const missing = history
    .versionsWhere(key, (row) => row.missing === true)
    .map((versions) => ({
      versions,
      because: "this release of hashicorp/google does not have the type",
      fix: "Use a release that has it, or google-beta.",
    }));
  return [...betaOnly, ...missing].filter(({ versions }) => satisfies(version, versions));
}

function identityOf({ rows: [row], version }: GoogleType): TypeDeclaration["identity"] {
  if (compareVersions(version, FIRST_WITH_IDENTITY) < 0) return false;
  // Documentation does not tell, and each release gives more types an identity.
  const mayHaveOne = row.beta ?? compareVersions(version, history.newest) > 0;
  return row.identity ?? (mayHaveOne ? undefined : false);
}

/** A row's forms without the names of their parts, which differ between releases. */
const skeletonsOf = ({ forms = [] }: GoogleRow): string[] => forms.map((form) => form.replace(/\{[^}]*\}/g, "{}"));

/** A type's rows, with first the one whose full form both releases accept, since that is the one to build. */
function safestFirst({ rows, notes }: GoogleType): Rows<GoogleRow> {
  const withForms = (row: GoogleRow): GoogleRow => ({ ...row, forms: row.forms ?? notes.unlisted });
  const later = withForms(rows[0]);
  if (!rows[1]) return [later];
  const earlier = withForms(rows[1]);
  const isOlderFormKept = skeletonsOf(later).indexOf(skeletonsOf(earlier)[0] ?? "") > 0;
  return isOlderFormKept ? [earlier, later] : [later, earlier];
}

/** A binding is imported with the condition that its ID names, or with none, and `condition` forces replacement. */
const otherCondition = (kind: IamKind): UnreadArgument => ({
  argument: "condition",
  when(subject, parts) {
    const title = subject.get("condition.title");
    if (parts.condition_title !== undefined) return title.kind === "absent";
    return kind === "binding" && title.kind === "known";
  },
  because: "only one of the ID and the resource has a condition, so another grant is imported",
  fix: "End the ID with the condition's title if the resource has a condition, and only then.",
  link: sourcePath("tpgiamresource"),
});

function declareIam(
  { type, version, notes }: GoogleType,
  kind: IamKind,
  row: GoogleRow,
  parent: ResourceId,
): TypeDeclaration {
  const id = iamId(parent, kind);
  const isGrant = kind === "member" || kind === "binding";
  const ignored = satisfies(version, notes.ignores?.versions ?? ">= 0.0.0") ? notes.ignores?.name : undefined;
  return {
    id,
    unread: isGrant ? [otherCondition(kind)] : [],
    manages: isGrant ? sharedGrants(familyOf(type).key, parent) : undefined,
    locate: locator(id, row, { storesProject: parent.full.text === "{project}", ignored }),
  };
}

function declare(known: GoogleType): TypeDeclaration | undefined {
  const { type, version, source, notes, basics } = known;
  const { key, kind } = familyOf(type);
  // The name of a family is no type.
  if (key.endsWith("_iam") && !kind) return undefined;
  const hasNotedForms = Boolean(notes.forms ?? notes.apiNames);
  const common = {
    ...basics,
    broken: [...(isBeta(source) ? [] : absences(key, version)), ...(notes.broken ?? [])],
    // The parts of forms in the notes need not be the arguments that the source lists.
    forceNew: hasNotedForms ? undefined : basics.forceNew,
    identity: identityOf(known),
    query: asProvider(notes.query),
  };
  const rows = safestFirst(known);
  const [row] = rows;
  const id = basics.notImportable ? undefined : resourceId(rows, notes, kind !== undefined);
  if (!id) return { ...common, locate: basics.notImportable && locateByArguments };
  if (kind) return { ...common, ...declareIam(known, kind, row, id) };

  const storesProject = !hasNotedForms && !row.assigned && !row.beta;
  return {
    ...common,
    id,
    attributes: derivedAttributes(id, row, notes),
    locate: notes.global ? undefined : locator(id, row, { storesProject }),
  };
}

const keyOf = (type: string): string => familyOf(type).key;

/** Every type of the provider and of its beta twin: its generated row, with the notes of its service. */
export const types = {
  ...defineTypes({ history, dataSources: dataSourceHistory, services, sharedKinds, keyOf, declare }),
  // The types of google-beta come from its documentation, which may leave some out.
  lacksType: (type: string, version: string, source: string): boolean =>
    !isBeta(source) && history.lacks(keyOf(type), version, ({ beta }) => beta === true),
};
