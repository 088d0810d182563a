import type { Finding } from "../report/report.js";
import { groupBy } from "../source/group-by.js";

type Rooted = Finding & { readonly root: string };

/** A rule's edit of a file that several root modules read is made only if each of them asks for it. */
export function withholdSharedEdits(
  findings: readonly Rooted[],
  rootsByFile: ReadonlyMap<string, ReadonlySet<string>>,
): Rooted[] {
  // The imports of a report show who shares an ID, so a respelling needs nothing here.
  const keyOf = ({ edit, edits }: Finding): string | undefined => (edit ? undefined : edits && JSON.stringify(edits));
  const asking = new Map(
    [...groupBy(findings, keyOf)].map(([key, some]) => [key, new Set(some.map(({ root }) => root))]),
  );
  return findings.map((finding) => {
    const key = keyOf(finding);
    const roots = key === undefined ? undefined : asking.get(key);
    if (!roots || !finding.edits) return finding;
    const edits = finding.edits.map((edit) => {
      const other = [...(rootsByFile.get(edit.file) ?? [])].find((root) => !roots.has(root));
      return other === undefined ? edit : { ...edit, obstacle: `${other} reads the file too, and needs no such edit` };
    });
    return { ...finding, edits };
  });
}
