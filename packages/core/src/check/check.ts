import type { Analysis } from "../analysis/analysis.js";
import type { Graph } from "../model/graph.js";
import { basisOf } from "../report/basis.js";
import { FindingWriter } from "../report/finding-writer.js";
import { verdictOfFailures, VERDICTS, worst, type Report } from "../report/report.js";
import { silencingComment } from "../report/silence.js";
import { builtInPacks } from "../rules/built-in-packs.js";
import { corePack } from "../rules/core-pack.js";
import { once } from "../source/once.js";
import { bySeverity } from "./by-severity.js";
import { doubtUnderLock } from "./doubt-under-lock.js";
import { importEntries } from "./import-entries.js";
import {
  oneForEachCause,
  oneForEachGap,
  withoutSuperseded,
  type OpenEntry,
  type Written,
} from "./one-for-each-cause.js";
import { runRules } from "./run-rules.js";

/** In a repository with a history, the address of a faulty block has often been imported in another way. */
const howToSeeIfSpent = ({ engine }: Graph): string =>
  `The state is unseen, and a block whose address is in it already is skipped. Either mend the import, or confirm with \`${engine.command} state pull | tfcustoms check --state -\` that the block has done its work, and delete it.`;

/** Runs the rules over a graph and writes the report. */
export function check(analysis: Analysis): Report {
  const { graph } = analysis;
  const { packs, options } = analysis.inputs;
  const overrides = options.severity ?? {};
  const builtIn = (graph.unit ?? graph.unseenFiles) ? builtInPacks : [corePack];
  const { found, failures } = runRules(graph, [...builtIn, ...packs], (id) => overrides[id] === "off");
  if (analysis.inputs.plan?.errored)
    failures.push({ message: "The plan failed, so it is not whole. Pipe its output to `tfcustoms explain`." });
  const commanded = graph.via === "command" && graph.requests().length === 1 ? graph.requests()[0]?.address : undefined;
  const addressed = found.map((each) =>
    commanded && !each.problem.address ? { ...each, problem: { ...each.problem, address: commanded } } : each,
  );

  const writer = new FindingWriter(graph);
  const blocks = once(() => new Map(graph.requests().map(({ address, at }) => [address, at])));
  const written: Written[] = [];
  const entries: OpenEntry[] = [];
  const silenced: Report["silenced"][number][] = [];
  for (const { id, rule, problem, mayBeSpent } of doubtUnderLock(withoutSuperseded(addressed), graph)) {
    const { severity = rule.severity, message, fix, address, also } = problem;
    const at = problem.at ?? blocks().get(address ?? "");
    if (severity === "unchecked") {
      entries.push({ rule: id, message, fix, address, also, at, leavesOpen: problem.leavesOpen });
      continue;
    }
    const override = overrides[id];
    // A note stays one: it rests on what we cannot see.
    const chosen =
      override && override !== "off" && (severity !== "info" || rule.severity === "info") ? override : severity;
    const plain = writer.write(id, rule, chosen, { ...problem, at });
    const finding = mayBeSpent && chosen !== "info" ? { ...plain, unlessImported: howToSeeIfSpent(graph) } : plain;
    const comment = silencingComment([at, blocks().get(address ?? "")], id);
    const hint = `To silence it, the comment must read: # tfcustoms-ignore ${id}: REASON`;
    if (comment?.reason) silenced.push({ ...finding, reason: comment.reason });
    else {
      const shown = comment ? { ...finding, fix: `${finding.fix ?? ""} ${hint}`.trim() } : finding;
      written.push({ finding: shown, cause: problem.cause });
    }
  }
  const findings = oneForEachCause(written).sort(bySeverity);
  // What is left open about an import is only noise if it is blocked anyway, or a plan has made it.
  const blocked = new Set(
    findings.flatMap(({ severity, address, also = [] }) =>
      severity === "error" && graph.via === "block" ? also.concat(address ?? []) : [],
    ),
  );
  const isSettled = (address = ""): boolean => blocked.has(address) || Boolean(graph.change(address)?.importing);
  const unchecked = entries.filter(({ address, also }) => also !== undefined || !isSettled(address));
  return {
    verdict: worst([VERDICTS[findings[0]?.severity ?? "info"], verdictOfFailures(failures)]),
    complete: unchecked.length === 0 && failures.length === 0,
    imports: importEntries(graph, findings, unchecked, failures),
    findings,
    unchecked: oneForEachGap(unchecked),
    silenced,
    failures,
    basis: [basisOf(analysis)],
  };
}
