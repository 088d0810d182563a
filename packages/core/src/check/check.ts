import type { Analysis } from "../analysis/analysis.js";
import type { Graph } from "../model/graph.js";
import type { Severity } from "../pack/rule.js";
import { FindingWriter } from "../report/finding-writer.js";
import {
  compact,
  verdictOfFailures,
  VERDICTS,
  worst,
  type Finding,
  type Unchecked,
  type Report,
} from "../report/report.js";
import { silencingComment } from "../report/silence.js";
import { builtInPacks } from "../rules/built-in-packs.js";
import { groupBy } from "../source/group-by.js";
import { once } from "../source/once.js";
import { locate, type Span } from "../source/span.js";
import { basisOf } from "../report/basis.js";
import { importEntries } from "./import-entries.js";
import { runRules, type Found } from "./run-rules.js";
import { corePack } from "../rules/core-pack.js";

const RANK: Readonly<Record<Severity, number>> = { error: 0, warning: 1, info: 2 };

const HARM = { destroys: 0, overwrites: 1, none: 2 } as const;

/** The most severe first, then the most harmful, then in the order of the files. */
export const bySeverity = (a: Finding, b: Finding): number =>
  RANK[a.severity] - RANK[b.severity] ||
  HARM[a.harm ?? "none"] - HARM[b.harm ?? "none"] ||
  order(a.file ?? "", b.file ?? "") ||
  (a.line ?? 0) - (b.line ?? 0);

const order = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** One cause gives one finding: a rule's finding replaces those, no more severe, of the rules that it supersedes. */
function withoutSuperseded(found: readonly Found[]): Found[] {
  const rank = ({ problem, rule }: Found): number =>
    problem.severity === "unchecked" ? 3 : RANK[problem.severity ?? rule.severity];
  const keyOf = (id: string, { address = "" }: Found["problem"]): string => `${id} ${address}`;
  const strongest = new Map<string, number>();
  for (const each of found) {
    for (const id of each.problem.address === undefined ? [] : (each.rule.supersedes ?? [])) {
      const key = keyOf(id, each.problem);
      strongest.set(key, Math.min(rank(each), strongest.get(key) ?? Infinity));
    }
  }
  return found.filter((each) => rank(each) < (strongest.get(keyOf(each.id, each.problem)) ?? Infinity));
}

/** In a repository with a history, the address of a faulty block has often been imported in another way. */
const howToSeeIfSpent = ({ engine }: Graph): string =>
  `The state is unseen, and a block whose address is in it already is skipped. Either mend the import, or confirm with \`${engine.command} state pull | tfcustoms check --state -\` that the block has done its work, and delete it.`;

/** A finding, and the key that it shares with others of the same cause. */
interface Written {
  readonly finding: Finding;
  readonly cause: string | undefined;
}

const MOST_OTHER_PLACES = 3;

/** Folds the findings of one cause into the first, which then counts their places and names a few. */
function oneForEachCause(written: readonly Written[]): Finding[] {
  const groups = groupBy(written, (each) =>
    each.cause === undefined ? each : `${each.finding.rule} ${each.finding.severity} ${each.cause}`,
  );
  return [...groups.values()].map(([{ finding }, ...rest]) => {
    if (rest.length === 0) return finding;
    const others = rest.map((each) => each.finding);
    const also = [...new Set(others.flatMap(({ address }) => (address === finding.address ? [] : (address ?? []))))];
    const elsewhere = others.filter(({ file, line }) => file !== finding.file || line !== finding.line);
    const steps = elsewhere
      .slice(0, MOST_OTHER_PLACES)
      .map(({ file, line }) => compact({ text: "also here", file, line }));
    return compact({
      ...finding,
      places: elsewhere.length > 0 ? elsewhere.length + 1 : undefined,
      also: also.length > 0 ? also : undefined,
      chain: steps.length > 0 ? [...(finding.chain ?? []), ...steps] : finding.chain,
    });
  });
}

type OpenEntry = Unchecked & { readonly at: Span | undefined };

/** One entry for each thing that could not be checked, however many imports it concerns. */
function merged(entries: readonly OpenEntry[]): Unchecked[] {
  return [...groupBy(entries, ({ rule, message, fix }) => `${rule} ${message} ${fix ?? ""}`).values()].map(
    ([{ at, ...first }, ...others]) => {
      const also = [
        ...new Set([first, ...others].flatMap((each) => [each.address ?? [], each.also ?? []].flat())),
      ].filter((each) => each !== first.address);
      const place = at && locate(at);
      return compact({ ...first, also: also.length > 0 ? also : undefined, file: place?.file, line: place?.line });
    },
  );
}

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
  for (const { id, rule, problem, mayBeSpent } of withoutSuperseded(addressed)) {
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
    unchecked: merged(unchecked),
    silenced,
    failures,
    basis: [basisOf(analysis)],
  };
}
