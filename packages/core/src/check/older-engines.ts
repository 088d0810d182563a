import { analyse } from "../analysis/analyse.js";
import type { Analysis } from "../analysis/analysis.js";
import { FindingWriter } from "../report/finding-writer.js";
import type { Finding, Report } from "../report/report.js";
import { engineVersion } from "../rules/engine-version.js";
import { groupBy } from "../source/group-by.js";
import { createEngine, PRODUCT_NAMES } from "../version/engine.js";
import { check } from "./check.js";

const minorOf = (version: string | undefined): string => (version ?? "").replace(/\.\d+$/, "");

/** Where the engine's version is a range: a note for each older stretch of it whose verdict is another. */
export function olderEngineNotes({ inputs, job }: Analysis, report: Report): Finding[] {
  const { product, older, source, version: newest } = inputs.engine;
  if (report.imports.length === 0 || inputs.options.severity?.["core/engine-version"] === "off") return [];
  // Only a version that answers one of the check's questions differently needs a check of its own.
  const traits = inputs.engine.consulted();
  const signature = (version: string): string => traits.filter(createEngine(product, version, source).has).join();

  const outcomes = [...groupBy(older, signature)].flatMap(([key, versions]) => {
    if (key === signature(newest)) return [];
    const analysis = analyse({ ...inputs, engine: createEngine(product, versions.at(-1) ?? versions[0], source) }, job);
    const { verdict, findings } = check(analysis);
    return verdict === report.verdict
      ? []
      : { versions, verdict, cause: verdict === "clear" ? undefined : findings[0] };
  });
  return [...groupBy(outcomes, ({ verdict, cause }) => `${verdict} ${cause?.rule ?? ""}`).values()].map((alike) => {
    const versions = alike.flatMap((each) => each.versions);
    const { verdict, cause } = alike.at(-1) ?? alike[0];
    const range = versions.length > 1 ? `${minorOf(versions[0])} to ${minorOf(versions.at(-1))}` : minorOf(versions[0]);
    const message = `On ${PRODUCT_NAMES[product]} ${range}, which may be in use too, this is ${verdict}${cause ? `: ${cause.message}` : "."}`;
    return new FindingWriter(undefined).write("core/engine-version", engineVersion, "info", { message });
  });
}
