import { isBuiltOffline } from "@tfcustoms/core/kit";
import { provider } from "../../packages/rules-aws/src/provider.js";
import type { Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { withProber } from "./prober.js";
import { type Proof, proveType } from "./prove-type.js";
import { readDocs } from "./read-docs.js";
import { reviewsFor } from "./reviewed-forms.js";

/** Follows a built ID of every type that is built offline through the provider, and fails on a wrong one. */
export const proofsStep: Step = {
  name: "proofs",
  needs: ["binary", "docs"],
  run: (context) =>
    withProber(context, async (prober) => {
      const { release } = context;
      const docs = readDocs(context.input("docs"), prober.schema.resources);
      const reviews = reviewsFor(release);
      const proofs = new Map<string, { proof: Proof }>();
      for (const [type, block] of prober.schema.resources) {
        const declaration = provider.type(type, release, "hashicorp/aws");
        if (!declaration?.id || !isBuiltOffline(declaration, release)) continue;
        const examples = [...(reviews.get(type)?.examples ?? []), ...(docs.get(type)?.examples ?? [])];
        proofs.set(type, {
          proof: await proveType({ prober, type, block, docs: { examples, sentence: "" } }, declaration.id),
        });
      }
      const wrong = [...proofs].filter(([, { proof }]) => proof === "refused" || proof === "misplaced");
      if (wrong.length > 0)
        throw new Error(`These types have a wrong form: ${wrong.map(([type]) => type).join(", ")}.`);
      return recording(context, "proofs", proofs);
    }),
};
