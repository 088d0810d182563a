import type { Lookup, LookupValue } from "../model/type-declaration.js";
import type { DataSourceRow } from "./type-row.js";

const isSet = (value: LookupValue): boolean =>
  typeof value !== "object" || !("kind" in value) || value.kind !== "absent";

/** The attributes of the data source that an expression reads: `arns` in `one($.arns)`. */
const attributesIn = (expression: string): string[] =>
  [...expression.matchAll(/\$\.(\w+)/g)].map(([, name = ""]) => name);

/**
 * A lookup as far as all of these releases can run it. One data source that a release refuses stops the whole plan, so
 * there is none where a release lacks the data source or an argument, or wants another. What it cannot yield is dropped.
 */
export function lookupInAll(lookup: Lookup, releases: readonly DataSourceRow[]): Lookup | undefined {
  const args = Object.entries(lookup.arguments ?? {}).filter(([, value]) => isSet(value));
  const blocks = Object.entries(lookup.blocks ?? {}).filter(([, bodies]) => bodies.length > 0);
  const written = [...args, ...blocks].map(([name]) => name);
  const runsIn = ({ missing, required = [], optional = [] }: DataSourceRow): boolean =>
    !missing &&
    required.every((name) => written.includes(name)) &&
    written.every((name) => required.includes(name) || optional.includes(name));
  if (releases.length === 0 || !releases.every(runsIn)) return undefined;

  const isInAll = (name: string): boolean =>
    releases.every(({ required, optional, computed }) =>
      [required, optional, computed].some((names) => names?.includes(name)),
    );
  const inList = lookup.pick ? `${lookup.pick.from}.` : "";
  const canRead = (expression: string): boolean => attributesIn(expression).every((name) => isInAll(inList + name));
  if (!Object.keys(lookup.pick?.where ?? {}).every(canRead)) return undefined;
  const yields = Object.entries(lookup.yields).filter(([, expression]) => canRead(expression));
  return yields.length === 0 ? undefined : { ...lookup, yields: Object.fromEntries(yields) };
}
