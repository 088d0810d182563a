import type { LogSignature } from "../../pack/rule.js";

/** The plugin libraries' words for a type without an importer. */
export const notImportableLogs: readonly LogSignature[] = [
  {
    text: /resource (\w{1,200}) doesn't support import|^Resource Import Not Implemented|[Rr]esource does not support import|[Ii]mport(?:ing)? is not supported/,
    explain: ({ type }, { declaration }, [, named = type ?? "The type"]) => ({
      message: `${named} has no importer in this version of its provider.`,
      fix: declaration?.notImportable?.fix,
    }),
  },
];
