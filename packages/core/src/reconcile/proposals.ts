import { remove } from "../edit/edit-body.js";
import { removeEntries, removeItems } from "../edit/edit-expression.js";
import { showing, type Edits } from "../edit/text-edit.js";
import { groupBy } from "../source/group-by.js";
import type { Candidate, Removal } from "./candidate.js";

/** Some edits, with the candidates that they stand for. */
export interface Bundle {
  readonly candidates: readonly Candidate[];
  readonly edits: Edits;
}

function holderOf(removal: Removal | undefined): object | undefined {
  if (removal?.from === "body") return removal.item.file;
  return removal?.from === "list" ? removal.list : removal?.object;
}

function editsOf(removals: readonly Removal[]): Edits {
  const [first] = removals;
  if (first?.from === "object")
    return removeEntries(
      first.object,
      removals.flatMap((each) => (each.from === "object" ? each.key : [])),
    );
  if (first?.from === "list")
    return removeItems(
      first.list,
      removals.flatMap((each) => (each.from === "list" ? each.item : [])),
    );
  return remove(removals.flatMap((each) => (each.from === "body" ? each.item : [])));
}

/** The edits of some candidates. No new text is a secret, so a diff may show it. */
export function bundle(candidates: readonly Candidate[]): Bundle[] {
  const plain = candidates.filter(({ removal }) => !removal).map((each) => ({ candidates: [each], edits: each.edits }));
  const removals = [...groupBy(candidates, ({ removal }) => holderOf(removal)).values()].map((some) => ({
    candidates: some,
    edits: editsOf(some.flatMap(({ removal }) => removal ?? [])),
  }));
  return [...plain, ...removals].map((each) => ({
    ...each,
    edits: showing(each.candidates.every(({ showsOld }) => showsOld) ? "both" : "new", each.edits),
  }));
}
