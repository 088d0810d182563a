import { basisOf } from "../report/basis.js";
import type { Analysis } from "../analysis/analysis.js";
import type { Basis, Unchecked } from "../report/report.js";
import { select, type IdsOptions } from "./candidates.js";
import { idEntry, type IdEntry } from "./id-entry.js";

/** Import IDs, or what each lacks. */
export interface IdsReport {
  /** False where an ID or an instance is missing. */
  readonly complete: boolean;
  readonly ids: readonly IdEntry[];
  readonly unchecked: readonly Unchecked[];
  readonly basis: readonly Basis[];
}

export function listIds(analysis: Analysis, options: IdsOptions): IdsReport {
  const { candidates, isWhole, unchecked } = select(analysis, options);
  const ids = candidates.map(({ address, subject, id }) => idEntry(address, subject, id));
  return {
    complete: isWhole && ids.every(({ id }) => id !== null),
    ids,
    unchecked,
    basis: [basisOf(analysis)],
  };
}
