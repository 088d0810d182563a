import type { IdGrammar } from "@tfcustoms/core";
import { isBroken } from "@tfcustoms/core/kit";
import { provider as declared } from "../../packages/rules-google/src/provider.js";
import type { Step } from "../update/pack-update.js";
import { recording } from "../update/recordings.js";
import { type GoogleProvider, withGoogleProvider } from "./google-provider.js";
import { proveBuiltId } from "./prove-built-id.js";
import { mistakes, sampleIds } from "./sample-ids.js";

/** Asks about an ID in each of a type's forms, and about mistakes in the first. Every answer is kept, whatever the pack says. */
async function askAbout(provider: GoogleProvider, type: string, grammar: IdGrammar): Promise<object> {
  const samples = sampleIds(type, grammar);
  // The types of an IAM family share one parser, so the mistakes are tried on its member alone.
  const wrong = /_iam_(?:binding|policy)$/.test(type) ? [] : mistakes(samples[0] ?? "");
  const answers = { accepted: [] as string[], refused: [] as string[], sent: [] as string[] };
  for (const id of new Set([...samples, ...wrong])) {
    const { accepted, path = "" } = await provider.ask(type, id);
    // Some short forms leave a part empty, and the request is then for an object that cannot exist.
    const namesObject = samples.includes(id) && !/^\/|\/\//.test(path);
    if (!accepted) answers.refused.push(id);
    else answers[namesObject ? "accepted" : "sent"].push(id);
  }
  return answers;
}

/** Records the provider's answers for the pack's tests, and fails where a built ID is refused or lands elsewhere. */
export const answersStep: Step = {
  name: "answers",
  needs: ["binary"],
  run: (context) =>
    withGoogleProvider(context.input("binary"), async (provider) => {
      const answers = new Map<string, object>();
      const proofs = new Map<string, { proof: string }>();
      const faults: string[] = [];
      for (const type of provider.schema.resources.keys()) {
        const declaration = declared.type(type, context.release, "hashicorp/google");
        if (declaration && (declaration.notImportable ?? isBroken(declaration, context.release))) continue;
        if (!declaration?.id) {
          faults.push(`${type}: it has no grammar`);
          continue;
        }
        const proof = await proveBuiltId(provider, type, declaration, declaration.id);
        if (typeof proof === "string") proofs.set(type, { proof });
        else faults.push(`${type}: ${proof.fault}`);
        answers.set(type, await askAbout(provider, type, declaration.id));
      }
      if (faults.length > 0) throw new Error(`Mend these in their service's file:\n${faults.join("\n")}`);
      return { ...recording(context, "answers", answers), ...recording(context, "proofs", proofs) };
    }),
};
