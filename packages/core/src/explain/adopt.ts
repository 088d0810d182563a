import { generate } from "../generate/generate.js";
import { compact } from "../report/report.js";
import type { ExplainedRun } from "./explained-run.js";
import type { Cause } from "./explanation.js";

/** Writes the imports for the objects that an apply found to exist, and tells each finding what became of its own. */
export function adopt({ causes, foreseen }: ExplainedRun): { causes: Cause[]; text: string } {
  const isAdoptable = ({ rule, address }: Cause): boolean =>
    rule === "core/already-exists" && foreseen?.graph.resource(address ?? "") !== undefined;
  const addresses = causes.filter(isAdoptable).flatMap(({ address }) => address ?? []);
  if (!foreseen || addresses.length === 0) return { causes, text: "" };

  const { text, kind, imports, leftOut, findings } = generate(foreseen.world, foreseen.graph, { addresses });
  const ids = new Map(imports.map(({ address, id }) => [address, id]));
  const needs = new Map(leftOut.map(({ address, needs: [first] }) => [address, first]));
  const told = causes.map((cause): Cause => {
    const { address = "" } = cause;
    const need = isAdoptable(cause) ? needs.get(address) : undefined;
    if (need) {
      const fix = need.fix ?? "Run `tfcustoms generate` on its address, which says how to find the ID.";
      return {
        ...cause,
        message: `${cause.message} No import was written for it: ${need.because.replace(/\.$/, "")}.`,
        fix,
      };
    }
    if (!isAdoptable(cause) || !ids.has(address)) return cause;
    const how = kind === "blocks" ? "add the import block" : "run the import command";
    const fix = `If the object is yours and no other state holds it, ${how} that was written for it, and apply again.`;
    return compact({ ...cause, fix, suggestedId: ids.get(address) ?? undefined });
  });
  return {
    causes: [...told, ...findings.filter(({ address, severity }) => ids.has(address ?? "") && severity !== "info")],
    text,
  };
}
