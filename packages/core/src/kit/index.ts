// Releases, and the types in them.
export { declareFromRows, grammarFromRows, type Rows } from "./declare-from-rows.js";
export { defineTypes, type KnownType, type TypeSources } from "./define-types.js";
export { defineHistory, type History, type HistoryRow, type StoredRow } from "./history.js";
export { typesOf, type ObjectNames, type SharingTypes } from "./shared-kinds.js";
export { defineServices, type Service, type Services, type TypeNotes } from "./type-notes.js";
export type { DataSourceRow, TypeRow } from "./type-row.js";
export { isBroken, isBuiltOffline } from "./built-offline.js";

// Forms, for a grammar that needs more than `defineId`.
export { LONGEST_ID } from "../id/define-id.js";
export { buildId } from "../id/build-id.js";
export {
  fillForm,
  fillWithFacts,
  parseForm,
  partNames,
  SKIPPED,
  spansSegments,
  withShortForms,
  type Form,
  type FormPart,
} from "../id/form.js";
export { formReader, type Reading, type Tolerance } from "../id/read-form.js";

// Texts that are only partly known.
export { hasUnknown, nonEmpty, outline, rewrite, tidied } from "./partly-known.js";

// Rules.
export * from "./for-rules.js";
export { withinVersions } from "../pack/within-versions.js";
export { says } from "../rules/says.js";
export { repositoryLinks, type RepositoryLinks } from "./links.js";

// Versions, and small tools.
export { percentDecoded } from "../source/escape.js";
export { groupBy } from "../source/group-by.js";
export { remember } from "../source/once.js";
export { satisfies } from "../version/constraint.js";
export { compareVersions } from "../version/version.js";
export { defineTidy, type TidyTable } from "./define-tidy.js";
