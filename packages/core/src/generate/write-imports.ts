import { code, writeBlocks } from "../edit/write-hcl.js";
import type { Unchecked } from "../report/report.js";
import type { Candidate } from "./candidates.js";
import type { IdEntry, Need } from "./id-entry.js";
import type { Written } from "./lookups.js";
import type { Move } from "./moves.js";

/** A candidate with the expression of its `id`. */
export type Writable = Candidate & { readonly written: Written };

/** All that an import block needs. */
export type Importable = Pick<Writable, "address" | "id" | "written">;

/** The text of some imports, and those that it could not hold. */
export interface Script {
  readonly text: string;
  readonly imports: readonly Writable[];
  readonly moves: readonly Move[];
  readonly notes: readonly string[];
  readonly leftOut: readonly IdEntry[];
  readonly unchecked: readonly Unchecked[];
}

export const leaveOut = ({ address }: Pick<Candidate, "address">, need: Need): IdEntry => ({
  address,
  id: null,
  needs: [need],
});

/** `moved` blocks, and import blocks after the data sources that they need. */
export function writeImportBlocks(imports: readonly Importable[], moves: readonly Move[] = []): string {
  const moved = moves.map(({ from, to }) => ({ type: "moved", arguments: { from: code(from), to: code(to) } }));
  const sources = new Set(imports.flatMap(({ written }) => written.needs));
  const before = writeBlocks([...moved, ...sources]);
  // There may be very many of these, and `to` and `id` are aligned as they are.
  const blocks = imports.map(
    ({ address, written }) => `import {\n  to = ${address}\n  id = ${written.expression}\n}\n`,
  );
  return (before === "" ? blocks : [before, ...blocks]).join("\n");
}

export function asBlocks(imports: readonly Writable[], moves: readonly Move[]): Script {
  const text = writeImportBlocks(imports, moves);
  return { text, imports, moves, leftOut: [], unchecked: [], notes: [] };
}
