import { looksInstalled } from "../edit/installed.js";
import type { Finding, Placed, Report } from "../report/report.js";
import { groupBy } from "../source/group-by.js";

/** The findings that have edits, by whether all that share the edited text want the same. */
export interface Agreement {
  /** One finding for each change. */
  readonly agreed: readonly Finding[];
  readonly disputed: readonly Finding[];
}

const importOf = ({ root = "", address = "" }: Placed): string => `${root} ${address}`;

const askingIn = (findings: readonly Finding[]): Set<string> =>
  new Set(
    findings.flatMap((each) => [importOf(each), ...(each.also ?? []).map((address) => importOf({ ...each, address }))]),
  );

function isAskedByAll(findings: readonly Finding[], imports: readonly Placed[] | undefined): boolean {
  const asking = askingIn(findings);
  return imports?.every((entry) => asking.has(importOf(entry))) ?? false;
}

/** Whether in each root module as many instances ask for an edit as share its block. */
const coversInstances = (findings: readonly Finding[]): boolean =>
  [...groupBy(findings, ({ root = "" }) => root).values()].every(
    (some) => askingIn(some).size >= (some[0].editsAffect ?? 1),
  );

/** The instances of a block, and the imports of one `for_each`, share their text. An edit needs all to want it. */
export function agreedEdits({ findings, imports }: Report, realPath = (file: string) => file): Agreement {
  const byChange = groupBy(
    findings,
    ({ edits }) => edits && JSON.stringify(edits.map((edit) => ({ ...edit, file: realPath(edit.file) }))),
  );
  if (byChange.size === 0) return { agreed: [], disputed: [] };
  const placeOf = ({ file, line = 0, column = 0 }: Placed): string | undefined =>
    file && `${realPath(file)}:${line}:${column}`;
  const sharing = new Map<string, readonly Placed[]>();
  for (const block of groupBy(imports, placeOf).values())
    for (const entry of block) sharing.set(importOf(entry), block);

  const agreed: Finding[] = [];
  const disputed: Finding[] = [];
  for (const group of byChange.values()) {
    const [first] = group;
    const isAgreed = first.edit ? isAskedByAll(group, sharing.get(importOf(first))) : coversInstances(group);
    (isAgreed ? agreed : disputed).push(first);
  }
  return { agreed, disputed };
}

/** Whether nothing in a finding itself keeps its edits from being made. */
export const isFixable = ({ edits }: Finding): boolean =>
  edits?.every(({ file, obstacle }) => obstacle === undefined && !looksInstalled(file)) ?? false;
