import type { TypeRow } from "@tfcustoms/core/kit";
import { unlessEmpty } from "../update/recordings.js";

/** An attribute or a block, as the Go source of a schema declares it. */
export interface SourceAttribute {
  /** Through the blocks around it: `configuration.secret`. */
  readonly path: string;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  forceNew?: boolean;
  /** The provider overlooks some of its changes. */
  suppressesDiff?: boolean;
  /** It holds one object, and not a list or a set of them. */
  isSingle?: boolean;
}

function noteField(attribute: SourceAttribute, line: string): void {
  if (/^Required: +true/.test(line)) attribute.required = true;
  if (/^Optional: +true/.test(line)) attribute.optional = true;
  if (/^Computed: +true/.test(line)) attribute.computed = true;
  if (/^Sensitive: +true/.test(line)) attribute.sensitive = true;
  if (/^ForceNew: +true|\.RequiresReplace(?:IfConfigured)?\(\)/.test(line)) attribute.forceNew = true;
  if (/^MaxItems: +1,/.test(line)) attribute.isSingle = true;
  if (line.startsWith("DiffSuppressFunc:")) attribute.suppressesDiff = true;
}

/** The attributes that a function declares, for the plugin SDK or the framework. Nesting follows from gofmt's tabs. */
export function attributesIn(source: string): SourceAttribute[] {
  const all: SourceAttribute[] = [];
  let open: { attribute: SourceAttribute; depth: number }[] = [];
  for (const line of source.split("\n")) {
    const depth = line.search(/[^\t]/);
    // A line without a tab is empty, or goes on with a description.
    if (depth <= 0) continue;
    open = open.filter((each) => each.depth < depth);
    const around = open.at(-1)?.attribute;
    const name = /^\t+"(\w+)": +(?:&?schema\.\w+)?\{$/.exec(line)?.[1];
    if (name !== undefined) {
      const attribute = { path: around ? `${around.path}.${name}` : name, isSingle: line.includes("SingleNested") };
      all.push(attribute);
      open.push({ attribute, depth });
    } else if (around) noteField(around, line.trim());
  }
  return all;
}

/** Whether an argument forces a replacement. A nested one counts only where a path names it, and so not in a list. */
function forcesNew(attribute: SourceAttribute, all: readonly SourceAttribute[]): boolean {
  if (!attribute.forceNew || !(attribute.required ?? attribute.optional)) return false;
  const around = all.filter(({ path }) => attribute.path.startsWith(`${path}.`));
  return around.length === 0 || (!attribute.suppressesDiff && around.every(({ isSingle }) => isSingle));
}

/** The fields of a row that follow from a type's attributes. */
export function schemaRow(attributes: readonly SourceAttribute[]): TypeRow {
  const paths = (list: readonly SourceAttribute[]): string[] => [...new Set(list.map(({ path }) => path))].sort();
  const replacing = attributes.filter((attribute) => forcesNew(attribute, attributes));
  return { forceNew: paths(replacing), sensitive: unlessEmpty(paths(attributes.filter(({ sensitive }) => sensitive))) };
}
