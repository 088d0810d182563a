import { isBuiltOffline } from "@tfcustoms/core/kit";
import { provider } from "../../packages/rules-aws/src/provider.js";
import { history } from "../../packages/rules-aws/src/table/history.js";
import type { Coverage } from "../update/coverage-step.js";
import { readRecording } from "../update/recordings.js";
import type { Proof } from "./prove-type.js";

/** The counts on the pack's page. */
export function countCoverage(): Coverage {
  const { releases, newest } = history;
  const current = history.keys().filter((type) => !history.at(type)?.missing);
  const declarations = current.flatMap((type) => provider.type(type, newest, "hashicorp/aws") ?? []);
  const proofs = [...readRecording<{ proof: Proof }>("aws", newest, "proofs").values()];
  return {
    releases,
    counts: {
      "In the provider": declarations.length,
      "With a grammar (the others have no importer)": declarations.filter(({ id }) => id).length,
      "Whose ID can be built offline, from arguments, region and account": declarations.filter((each) =>
        isBuiltOffline(each, newest),
      ).length,
      "Of those, confirmed against the real provider part by part": proofs.filter(({ proof }) => proof !== "accepted")
        .length,
      "With a lookup for an ID that AWS assigns": declarations.filter(({ lookup }) => lookup).length,
      "Known from older releases only": history.keys().length - current.length,
    },
  };
}
