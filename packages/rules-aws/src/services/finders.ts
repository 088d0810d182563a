import {
  type Fact,
  type Graph,
  identityOf,
  type Lookup,
  type LookupBody,
  type LookupValue,
  mapFact,
  type Resource,
  type Subject,
} from "@tfcustoms/core";
import { groupBy } from "@tfcustoms/core/kit";

/** What most data sources give for their resource. */
export const ID_AND_ARN = { id: "$.id", arn: "$.arn" };

/** The subject's `Name` tag. */
export const nameTag = (subject: Subject): Fact => subject.get("tags.Name");

/** A value that an EC2 filter matches as it is: `*` and `?` are wildcards there. */
export const literal = (fact: Fact): Fact =>
  fact.kind === "known" ? mapFact(fact, (text) => text.replace(/[*?\\]/g, "\\$&")) : fact;

/** EC2 `filter` blocks. A value that is absent gives none. */
export function filters(values: Readonly<Record<string, Fact | string | readonly string[]>>): LookupBody["blocks"] {
  const filter = Object.entries(values).flatMap(([name, value]): LookupBody[] => {
    if (typeof value === "string" || !("kind" in value)) return [{ arguments: { name, values: [value].flat() } }];
    return value.kind === "absent" ? [] : [{ arguments: { name, values: [value] } }];
  });
  return { filter };
}

/** A lookup by arguments, all of which have to be set. `names` maps the data source's arguments to the resource's. */
export function byArguments(
  data: string,
  names: Readonly<Record<string, string>>,
  yields: Lookup["yields"] = ID_AND_ARN,
  fixed: Readonly<Record<string, LookupValue>> = {},
): (subject: Subject) => Lookup | undefined {
  return (subject) => {
    const values = Object.entries(names).map(([name, argument]) => [name, subject.get(argument)] as const);
    if (values.some(([, fact]) => fact.kind === "absent")) return undefined;
    return { data, arguments: { ...Object.fromEntries(values), ...fixed }, yields };
  };
}

/** A lookup of an EC2 object by its `Name` tag, narrowed by more filters. */
export function byNameTag(
  data: string,
  more: (subject: Subject) => Parameters<typeof filters>[0] = () => ({}),
  yields: Lookup["yields"] = ID_AND_ARN,
): (subject: Subject) => Lookup | undefined {
  return (subject) => {
    const name = literal(nameTag(subject));
    return name.kind === "absent"
      ? undefined
      : { data, blocks: filters({ ...more(subject), "tag:Name": name }), yields };
  };
}

/** Makes a function that finds the resources of a type whose argument is a given value, known or not. */
export function referrers(type: string, argument: string): (graph: Graph, value: Fact) => readonly Resource[] {
  const valueIn = (resource: Resource): Fact => (argument === "id" ? resource.attribute("id") : resource.get(argument));
  const index = (graph: Graph): Map<string | undefined, Resource[]> =>
    groupBy(graph.resources(type), (resource) => identityOf(valueIn(resource)));
  return (graph, value) => graph.memo(index).get(identityOf(value)) ?? [];
}

/** An expression can hold such a name between quotes as it is. */
export const isPlainName = (name: string | undefined): name is string =>
  name !== undefined && /^[\w .+=,@-]+$/.test(name);
