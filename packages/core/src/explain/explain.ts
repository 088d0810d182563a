import type { ModuleLoader } from "../config/module-loader.js";
import type { Options } from "../load/options.js";
import { validPacks } from "../pack/validate-packs.js";
import { compact, type Finding } from "../report/report.js";
import { documentText, type Document } from "../source/document.js";
import { groupBy } from "../source/group-by.js";
import { InputError } from "../source/input-error.js";
import { once, remember } from "../source/once.js";
import { adopt } from "./adopt.js";
import { RunChecks } from "./check-runs.js";
import { distinctMessages } from "./distinct-messages.js";
import { ExplainedRun, type Sources } from "./explained-run.js";
import type { Cause, Explanation } from "./explanation.js";
import { distinctFindings, firstOfEach, inOrder } from "./order-findings.js";
import { Project } from "./project.js";
import { bestReading } from "./read/best-reading.js";
import { textOf } from "./read/log-message.js";
import type { ParsedLog } from "./read/parsed-log.js";
import { RuleLinks } from "./rule-links.js";
import { Signatures } from "./signatures.js";
import { silentFaults } from "./silent-faults.js";

function logText(document: Document): string {
  const text = documentText(document);
  if (!/\S/.test(text)) throw new InputError(`${document.name} is empty. Pass the run's errors too, with 2>&1.`);
  if (text.startsWith("PK\x03\x04")) throw new InputError(`${document.name} is a plan file or an archive, and no log.`);
  return text;
}

/** Tells whether a log holds some words, even where a line break parts them within a message. */
function searchIn(text: string, log: ParsedLog): (words: string) => boolean {
  const unwrapped = once(() => log.messages.map(textOf).join("\n"));
  const answers = new Map<string, boolean>();
  return (words) => remember(answers, words, () => text.includes(words) || unwrapped().includes(words));
}

/** Explains each run that has something to report, and the last that finished, which may have failed in silence. */
function explainRuns(log: ParsedLog, sources: Sources): ExplainedRun[] {
  const byRun = groupBy(distinctMessages(log, sources.signatures.howWellKnown), ({ run }) => run);
  const lastFinished = log.runs.findLast(({ finished }) => finished);
  const runs = log.runs.filter((run) => byRun.has(run) || run.destroyed.length > 0 || run === lastFinished);
  const checks = new RunChecks(runs, sources.project, sources.links);
  return runs.map((run) => {
    const messages = byRun.get(run) ?? [];
    return new ExplainedRun(run, messages, checks.of(run, messages), sources);
  });
}

const hasSucceeded = ({ run }: ExplainedRun): boolean => run.finished && !run.failed;

/** The faults that the failed runs never reached. A command that went through has disproved those about its address. */
function unreachedFaults(runs: readonly ExplainedRun[]): Finding[] {
  const commands = runs.filter((each) => hasSucceeded(each) && each.run.via === "command");
  const imported = new Set(commands.flatMap(({ run }) => [...run.activities.keys()]));
  const checks = new Set(runs.flatMap((each) => (hasSucceeded(each) ? [] : (each.check ?? []))));
  return [...checks].flatMap(({ findings, isStandIn }) => {
    const unused = isStandIn ? [] : findings.all.filter((finding) => !findings.used.has(finding));
    return unused.filter(({ severity, address = "" }) => severity !== "info" && !imported.has(address));
  });
}

/** Explains a log: reads it, finds the import that each error is about, and joins it to a check of the configuration. */
export function explain(document: Document, loader: ModuleLoader, options: Options): Explanation {
  const text = logText(document);
  const packs = validPacks(options.packs ?? []);
  const links = new RuleLinks(packs);
  const signatures = new Signatures(packs, links, options.severity);
  const log = bestReading(text, signatures.howWellKnown);
  const project = new Project(loader, options, log.versions, searchIn(text, log));
  const runs = explainRuns(log, { project, signatures, links });

  const adopted = runs.map(
    ({ causes, check }) => (check && project.attempt(() => adopt(causes, check))) ?? { causes, text: "" },
  );
  const shown = adopted.flatMap(({ causes }) => causes);
  const silent = runs.filter(hasSucceeded).flatMap(({ run, check }) => (check ? silentFaults(run, check, links) : []));
  const unrecognised = runs.flatMap((run) => run.unrecognised);
  const failsSilently = ({ severity, rule }: Cause): boolean =>
    severity === "error" || links.inRuns(rule).failsRun === true;
  const failed =
    log.exitedBadly ||
    unrecognised.length > 0 ||
    shown.some(({ severity }) => severity !== "info") ||
    silent.some(failsSilently);

  const { engine, configuration } = project;
  const failures = [...signatures.failures, ...runs.flatMap(({ check }) => check?.report.failures ?? [])];
  return compact({
    failed,
    findings: distinctFindings(inOrder([...shown, ...silent], failed)),
    unrecognised,
    next: distinctFindings(unreachedFaults(runs)),
    adopt: [...new Set(adopted.map((each) => each.text))].filter(Boolean).join("\n") || undefined,
    engine: engine ? { product: engine.product, version: engine.version, source: engine.source } : null,
    providers: Object.fromEntries(log.versions.providers),
    configuration,
    failures: firstOfEach(failures, ({ rule }) => rule ?? ""),
  });
}
