import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";
import { listed } from "../source/wording.js";

type Rooted = Finding & { readonly root: string };

/** One finding for a fault in a file that several Terragrunt units share. It names the others. */
export function mergeUnits(findings: readonly Rooted[], units: ReadonlySet<string>): Rooted[] {
  if (units.size < 2) return [...findings];
  const keyOf = ({
    root,
    rule,
    severity,
    address,
    file,
    line,
    column,
    message,
    suggestedId,
    edits,
  }: Rooted): string => {
    // An edit is made only if every import that shares its text asks for it, so each keeps its own.
    const isShared = units.has(root) && file !== undefined && !edits;
    return JSON.stringify([isShared || root, rule, severity, address, file, line, column, message, suggestedId]);
  };
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...same]) => {
    const others = same.map(({ root }) => root).filter((root) => root !== first.root);
    if (others.length === 0) return [first, ...same];
    const environments = [first.root, ...others];
    return { ...first, environments, message: `${first.message} It is the same in ${listed(others)}.` };
  });
}
