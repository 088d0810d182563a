import type { ProviderDeclaration, TypeDeclaration } from "@tfcustoms/core";
import { isBuiltOffline, type History, type TypeRow } from "@tfcustoms/core/kit";
import type { Coverage } from "./coverage-step.js";

const findsAssignedId = ({ id, lookup, query }: TypeDeclaration): boolean =>
  Object.values(id?.parts ?? {}).some((part) => part?.assigned) ? Boolean(lookup ?? query) : query !== undefined;

/** The counts that any pack can give for its newest release. */
export function countTypes(provider: ProviderDeclaration, history: History<TypeRow>): Coverage {
  const { releases, newest } = history;
  const current = history.keys().filter((type) => !history.at(type)?.missing);
  const all = current.flatMap((type) => provider.type(type, newest, provider.sources[0] ?? "") ?? []);
  return {
    releases,
    counts: {
      "In the provider": all.length,
      "Without an importer": all.filter(({ notImportable }) => notImportable).length,
      "With an import-ID grammar": all.filter(({ id }) => id).length,
      "Whose ID can be built offline": all.filter((each) => isBuiltOffline(each, newest)).length,
      "With a lookup or a query for an ID that is assigned": all.filter(findsAssignedId).length,
    },
  };
}
