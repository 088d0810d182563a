import type { Graph } from "../model/graph.js";
import type { Found } from "./run-rules.js";

/**
 * A warning says what will happen if the configuration is all that we see. A file that git-crypt hides may hold the
 * `moved` block or the version pin that prevents it, so the warning is only unchecked. A given plan has seen every file.
 */
export function doubtUnderLock(found: readonly Found[], graph: Graph): readonly Found[] {
  const { encryptedFiles } = graph;
  if (!encryptedFiles || graph.changes().length > 0) return found;
  return found.map((each) => {
    const { severity = each.rule.severity, message } = each.problem;
    if (severity !== "warning") return each;
    const doubted = `This may not hold, since ${encryptedFiles.because}: ${message}`;
    return {
      ...each,
      problem: { ...each.problem, severity: "unchecked", message: doubted, fix: encryptedFiles.settle },
    };
  });
}
