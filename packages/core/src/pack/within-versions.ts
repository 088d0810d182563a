import type { ProviderConfig } from "../model/provider-config.js";
import type { Problem } from "./rule.js";

/** A known bug that holds for only part of the versions that may be in use is a note. */
export function withinVersions(
  constraint: string | undefined,
  provider: ProviderConfig | undefined,
  problem: Problem,
): Problem | undefined {
  const meets = constraint === undefined || !provider ? "all" : provider.version.meets(constraint);
  if (meets !== "some" || problem.severity === "unchecked") return meets === "none" ? undefined : problem;
  const message = `${problem.message} This holds for provider versions ${constraint ?? ""}; a lock file would tell which is in use.`;
  return { ...problem, severity: "info", message };
}
