import type { Graph } from "../model/graph.js";
import type { ImportRequest } from "../model/import-request.js";
import type { RunCheck } from "./check-runs.js";
import type { Cause } from "./explanation.js";
import type { LoggedRun } from "./read/logged-run.js";
import type { RuleLinks } from "./rule-links.js";

const requestsByAddress = (graph: Graph): Map<string, ImportRequest> =>
  new Map(graph.requests().map((request) => [request.address, request]));

/** What a check finds wrong with a run that ended without an error. The rest of its findings the run has disproved. */
export function silentFaults(run: LoggedRun, { findings, graph }: RunCheck, links: RuleLinks): Cause[] {
  return findings.all.flatMap((finding) => {
    const { rule, severity, message, address = "" } = finding;
    if (severity === "info" || findings.used.has(finding)) return [];
    const inRuns = links.inRuns(rule);

    if (run.activities.get(address)?.action !== "import") {
      const wasSkipped = run.via === "block" && inRuns.skipsSilently?.(graph.memo(requestsByAddress).get(address));
      return wasSkipped ? { ...finding, message: `The run passed over this import without an error. ${message}` } : [];
    }
    const isSettled = inRuns.settledBy === (run.via ?? "block");
    const stillHolds = !isSettled && (severity === "warning" || inRuns.importMayPass === true);
    return stillHolds ? { ...finding, message: `The import went through. ${message}` } : [];
  });
}
