import { isBuiltOffline } from "@tfcustoms/core/kit";
import { typesOfKey } from "../../packages/rules-google/src/ids/iam-family.js";
import { provider } from "../../packages/rules-google/src/provider.js";
import { history } from "../../packages/rules-google/src/table/history.js";
import type { Coverage } from "../update/coverage-step.js";
import { readRecording } from "../update/recordings.js";

/** The counts on the pack's page, with the types that only google-beta has. */
export function countCoverage(): Coverage {
  const { releases, newest } = history;
  const current = history.keys().filter((key) => !history.at(key)?.missing);
  const declarations = current
    .flatMap(typesOfKey)
    .flatMap((type) => provider.type(type, newest, "hashicorp/google-beta") ?? []);
  const proofs = [...readRecording<{ proof: string }>("google", newest, "proofs").values()];
  return {
    releases,
    counts: {
      "With an import-ID grammar": declarations.filter(({ id }) => id).length,
      "Whose ID can be built offline": declarations.filter((each) => isBuiltOffline(each, newest)).length,
      "Confirmed against the real provider": proofs.length,
      "Confirmed, with an ID built from arguments alone": proofs.filter(({ proof }) => proof === "proven").length,
    },
  };
}
