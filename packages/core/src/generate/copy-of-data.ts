import { jsonFact } from "../run/facts.js";
import { unknown } from "../model/fact.js";
import type { Lookup, LookupBody, LookupValue } from "../model/type-declaration.js";
import type { BodyValues } from "../run/body-values.js";
import type { ResourceInstance } from "../run/resource-set.js";
import { withMarks, type Value } from "../value/value.js";

/** Goes into collections, so that an unknown element keeps its pieces. */
function copyOfValue(value: Value | undefined): LookupValue {
  if (value && "items" in value) return value.items.map((item) => copyOfValue(withMarks(item, value.marks)));
  if (!value || !("entries" in value) || value.marks !== 0) return jsonFact(value);
  return { map: Object.fromEntries([...value.entries].map(([key, member]) => [key, copyOfValue(member)])) };
}

function copyOfBody(body: BodyValues, names: readonly string[]): LookupBody {
  const args: Record<string, LookupValue> = {};
  const blocks: Record<string, LookupBody[]> = {};
  for (const name of names) {
    const nested = "labels" in (body.place(name) ?? {}) ? body.blocks(name) : undefined;
    if (Array.isArray(nested)) blocks[name] = nested.map((each) => copyOfBody(each, each.names()));
    else args[name] = nested ? unknown("its blocks are not known") : copyOfValue(body.value(name));
  }
  return { arguments: args, blocks };
}

/**
 * A module's data source, written so that the root module can have one like it. The JSON syntax does not tell blocks
 * from arguments, and the arguments of some data sources are credentials, so only plain searches are copied.
 */
export function copyOfData(
  instance: ResourceInstance,
  searchArguments: readonly string[] = [],
): Omit<Lookup, "yields"> | undefined {
  const { type, block } = instance.set.config;
  const names = instance.argumentNames();
  const isSearch = names.every((name) =>
    searchArguments.some((each) => (each.startsWith("*") ? name.endsWith(each.slice(1)) : name === each)),
  );
  return isSearch && !block.file.path.endsWith(".json")
    ? { data: type, ...copyOfBody(instance.body, names) }
    : undefined;
}
