import type { ModuleLoader } from "../config/module-loader.js";
import type { Options } from "../load/options.js";
import { validPacks } from "../pack/catalog.js";
import type { Severity } from "../pack/rule.js";
import { compact, type Finding } from "../report/report.js";
import { documentText, type Document } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { once, remember } from "../source/once.js";
import { adopt } from "./adopt.js";
import { eventsOf } from "./events.js";
import { ExplainedRun } from "./explained-run.js";
import type { Cause, Explanation } from "./explanation.js";
import { bestReading } from "./read/best-reading.js";
import { textOf } from "./read/entry.js";
import { Signatures } from "./signatures.js";
import { silentFaults } from "./silent-faults.js";
import { Surroundings } from "./surroundings.js";

/** One cause gives one finding, although the engine may word it twice. */
function distinct<T extends Finding>(findings: readonly T[]): T[] {
  const placeOf = ({ rule, file, line }: Finding): string => [rule, file, line].join("\n");
  const wordsOf = ({ rule, message }: Finding): string => `${rule}\n${message}`;
  const isVague = ({ address, file }: Finding): boolean => (address ?? file) === undefined;
  const addressed = new Set(findings.filter(({ address, file }) => address && file).map(placeOf));
  const placed = new Set(findings.filter((each) => !isVague(each)).map(wordsOf));
  const keyOf = (each: Finding): string | undefined => {
    if (isVague(each)) return placed.has(wordsOf(each)) ? undefined : wordsOf(each);
    return each.address === undefined && addressed.has(placeOf(each))
      ? undefined
      : `${placeOf(each)}\n${each.address ?? ""}`;
  };
  return [...groupBy(findings, keyOf).values()].map(([first]) => first);
}

/** Errors in the order of the log, since later ones often follow from the first. Then risks, and a note for each other rule. */
function inOrder(causes: readonly Cause[], withNotes: boolean): Cause[] {
  const of = (wanted: Severity): Cause[] => causes.filter(({ severity }) => severity === wanted);
  const faults = [...of("error"), ...of("warning")];
  const told = new Set(faults.map(({ rule }) => rule));
  return withNotes ? [...faults, ...of("info").filter(({ rule }) => told.size < told.add(rule).size)] : faults;
}

/** What a failed run never reached.  */
const unreached = ({ checked, foreseen }: ExplainedRun): Finding[] =>
  foreseen?.isStandIn ? [] : checked.all.filter((finding) => finding.severity !== "info" && !checked.used.has(finding));

/** Explains a log: reads it, ties its errors to imports, and joins them to a check of the configuration. */
export function explain(log: Document, loader: ModuleLoader, options: Options): Explanation {
  const text = documentText(log);
  if (!/\S/.test(text)) throw new InputError(`${log.name} is empty. Pass the run's errors too, with 2>&1.`);
  if (text.startsWith("PK\x03\x04")) throw new InputError(`${log.name} is a plan file or an archive, and no log.`);
  const signatures = new Signatures(validPacks(options.packs ?? []), options.severity);
  const transcript = bestReading(text, signatures.familiarity);
  const unwrapped = once(() => transcript.entries.map(textOf).join("\n"));
  const mentioned = new Map<string, boolean>();
  const mentions = (words: string): boolean =>
    remember(mentioned, words, () => text.includes(words) || unwrapped().includes(words));
  const around = new Surroundings(loader, options, transcript.versions, mentions);

  const byRun = groupBy(eventsOf(transcript, signatures.familiarity), ({ run }) => run);
  const lastFinished = transcript.runs.findLast(({ finished }) => finished);
  const runs = transcript.runs
    .filter((run) => byRun.has(run) || run === lastFinished)
    .map((run) => new ExplainedRun(run, byRun.get(run) ?? [], around, signatures));
  const adopted = runs.map((run) => around.attempt(() => adopt(run)) ?? { causes: run.causes, text: "" });
  const shown = adopted.flatMap(({ causes }) => causes);
  const silent = runs.flatMap((each) => (each.run.finished && !each.run.failed ? silentFaults(each) : []));
  const unrecognised = runs.flatMap((run) => run.unrecognised);
  const failed =
    transcript.exitedBadly ||
    unrecognised.length > 0 ||
    shown.some(({ severity }) => severity !== "info") ||
    silent.some(({ severity, rule }) => severity === "error" || rule === "core/target-key");

  const { engine, configuration } = around;
  const failures = [...signatures.failures, ...runs.flatMap(({ foreseen }) => foreseen?.report.failures ?? [])];
  return compact({
    failed,
    findings: distinct(inOrder([...shown, ...silent], failed)),
    unrecognised,
    next: distinct(runs.flatMap((each) => (each.run.failed || !each.run.finished ? unreached(each) : []))),
    adopt: [...new Set(adopted.map((each) => each.text))].filter(Boolean).join("\n") || undefined,
    engine: engine ? { product: engine.product, version: engine.version, source: engine.source } : null,
    providers: Object.fromEntries(transcript.versions.providers),
    configuration,
    failures: [...groupBy(failures, ({ rule }) => rule ?? "").values()].map(([first]) => first),
  });
}
