import type { Severity } from "../pack/rule.js";
import type { Finding } from "../report/report.js";

/** The lower, the more severe. */
export const RANK: Readonly<Record<Severity, number>> = { error: 0, warning: 1, info: 2 };

const HARM = { destroys: 0, overwrites: 1, none: 2 } as const;

/** The most severe first, then the most harmful, then in the order of the files. */
export const bySeverity = (a: Finding, b: Finding): number =>
  RANK[a.severity] - RANK[b.severity] ||
  HARM[a.harm ?? "none"] - HARM[b.harm ?? "none"] ||
  order(a.file ?? "", b.file ?? "") ||
  (a.line ?? 0) - (b.line ?? 0);

const order = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
