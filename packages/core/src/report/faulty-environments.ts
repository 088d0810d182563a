import type { Report } from "./report.js";

/** The environments in which an import has a fault, where that is only a note since others are without it. */
export const faultyEnvironments = ({ findings }: Pick<Report, "findings">): string[] => [
  ...new Set(findings.flatMap(({ verdictThere, environments = [] }) => (verdictThere ? environments : []))),
];
