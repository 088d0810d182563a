import type { Placed, Report } from "../report/report.js";
import { groupBy } from "../source/group-by.js";

/** One literal ID that is respelt. */
export interface Edit {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
}

/** Copies of modules, which `init` and Terragrunt manage. */
const MANAGED = /(?:^|\/)\.terra(?:form|grunt-cache|grunt-stack)[^/]*\//;

const importOf = ({ root = "", address = "" }: Placed): string => `${root} ${address}`;

/** The edits of a report that are safe, in order. A literal that several imports share is one only if all want it. */
export function agreedEdits({ findings, imports }: Report, realPath = (file: string) => file): Edit[] {
  const placeOf = ({ file, line = 0, column = 0 }: Placed): string | undefined =>
    file && `${realPath(file)}:${line}:${column}`;
  const byLiteral = groupBy(findings, (finding) => finding.edit && placeOf(finding));
  if (byLiteral.size === 0) return [];
  const sharing = new Map<string, readonly Placed[]>();
  for (const block of groupBy(imports, placeOf).values())
    for (const entry of block) sharing.set(importOf(entry), block);

  const edits = [...byLiteral.values()].flatMap((group) => {
    const { file = "", line = 0, column = 0, edit } = group[0];
    const wanting = new Set(group.map(importOf));
    const isAgreed =
      group.every((each) => each.edit?.after === edit?.after) &&
      sharing.get(importOf(group[0]))?.every((entry) => wanting.has(importOf(entry)));
    return edit && isAgreed && !MANAGED.test(file) && !MANAGED.test(realPath(file))
      ? { file, line, column, ...edit }
      : [];
  });
  return edits.sort((a, b) => a.line - b.line || a.column - b.column);
}
