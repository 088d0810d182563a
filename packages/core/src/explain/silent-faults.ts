import type { Finding } from "../report/report.js";
import type { ExplainedRun } from "./explained-run.js";
import type { Cause } from "./explanation.js";

/** Faults for which some engine versions skip an import block without a word. */
const SKIPS = /^core\/(?:target-missing|target-key|import-block|id-unknown|duplicate-target|already-managed)$/;
/** Proven faults that let an import go through, to the wrong place or from the wrong one. */
const PASSES = /^core\/(?:target-key|duplicate-\w+|provider-ignored|provider-unknown-value)$/;

/** What a check finds wrong with a run that ended without an error. The rest of its findings the run has disproved. */
export function silentFaults({ run, checked }: ExplainedRun): Cause[] {
  const wasImported = ({ address }: Finding): boolean => run.activities.get(address ?? "")?.action === "import";
  return checked.all.flatMap((finding) => {
    const { rule, severity, message } = finding;
    if (severity === "info" || checked.used.has(finding)) return [];
    if (!wasImported(finding)) {
      const isSkipped =
        run.via === "block" && SKIPS.test(rule) && (rule !== "core/id-unknown" || message.includes("empty"));
      return isSkipped ? { ...finding, message: `The run passed over this import without an error. ${message}` } : [];
    }
    // The command has just put the address in state, and a plan has shown what it replaces.
    if (rule === (run.via === "command" ? "core/already-managed" : "core/replace-after-import")) return [];
    return severity === "warning" || PASSES.test(rule)
      ? { ...finding, message: `The import went through. ${message}` }
      : [];
  });
}
