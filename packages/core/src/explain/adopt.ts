import { ModuleLoader } from "../config/module-loader.js";
import { generate } from "../generate/generate.js";
import { withoutChoosing } from "../environments/in-environment.js";
import { analyse } from "../analysis/analyse.js";
import { compact } from "../report/report.js";
import { alreadyExists } from "../rules/already-exists.js";
import { corePack } from "../rules/core-pack.js";
import type { RunCheck } from "./check-runs.js";
import type { Cause } from "./explanation.js";
import { ruleId } from "./rule-links.js";

const ALREADY_EXISTS = ruleId(corePack, alreadyExists);

/** Writes the imports for the objects that an apply found to exist, and tells each finding what became of its own. */
export function adopt(
  causes: readonly Cause[],
  { analysis, graph }: RunCheck,
): { causes: readonly Cause[]; text: string } {
  const adoptable = new Set(
    causes.filter(({ rule, address = "" }) => rule === ALREADY_EXISTS && graph.resource(address)),
  );
  const addresses = [...adoptable].flatMap(({ address }) => address ?? []);
  if (addresses.length === 0) return { causes, text: "" };

  // The failed run may have had a variables file that nobody names here.
  const inputs = withoutChoosing(
    new ModuleLoader(analysis.inputs.files, analysis.inputs.options.cache),
    analysis.inputs,
  );
  // Some providers quote the ID of the object that they found, with the parts that no configuration holds.
  const answers = new Map(
    [...adoptable].flatMap(({ address = "", suggestedId }) => (suggestedId ? [[address, suggestedId] as const] : [])),
  );
  const job = answers.size > 0 ? { ...analysis.job, answers } : analysis.job;
  const isSame = inputs === analysis.inputs && job === analysis.job;
  const generated = generate(isSame ? analysis : analyse(inputs, job), { addresses });
  const { text, kind, imports, moves, leftOut, findings } = generated;
  const holders = new Map(moves.map(({ from, to }) => [to, from]));
  const ids = new Map(imports.map(({ address, id }) => [address, id]));
  const needs = new Map(leftOut.map(({ address, needs: [first] }) => [address, first]));
  const withOutcome = (cause: Cause): Cause => {
    const { address = "" } = cause;
    const need = needs.get(address);
    if (need) {
      return {
        ...cause,
        message: `${cause.message} No import was written for it: ${need.because.replace(/\.$/, "")}.`,
        fix: graph.resource(address)?.declaration
          ? (need.fix ?? "Run `tfcustoms generate` on its address, which says how to find the ID.")
          : cause.fix,
      };
    }
    const holder = holders.get(address);
    if (holder !== undefined)
      return {
        ...cause,
        fix: `State holds the object as ${holder}. Use the move that was written, and import nothing.`,
      };
    if (!ids.has(address)) return cause;
    const how = kind === "blocks" ? "add the import block" : "run the import command";
    const fix = `If the object is yours and no other state holds it, ${how} that was written for it, and apply again.`;
    return compact({ ...cause, fix, suggestedId: ids.get(address) ?? undefined });
  };
  const risks = findings.filter(({ address = "", severity }) => ids.has(address) && severity !== "info");
  return { causes: [...causes.map((cause) => (adoptable.has(cause) ? withOutcome(cause) : cause)), ...risks], text };
}
