import { valueOf } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Resource } from "../model/resource.js";
import { groupBy } from "../source/group-by.js";
import { remember } from "../source/once.js";
import { isComputed, membersAt } from "./draft.js";
import type { GeneratedResource } from "./generated-resource.js";

/**
 * Drops the inline routes or rules that are all resources of their own too. With both, each apply would undo the
 * other's later changes.
 */
export function dropManagedApart(graph: Graph, resources: readonly GeneratedResource[]): void {
  const indexes = new Map<string, Map<string, Resource[]>>();
  const holding = (type: string, by: string, id: string): Resource[] =>
    remember(indexes, `${type} ${by}`, () =>
      groupBy(graph.resources(type), (each) => valueOf(each.get(by)) || undefined),
    ).get(id) ?? [];

  for (const generated of resources) {
    const own = (attribute: string): string =>
      generated.evidence.attributes.get(attribute) ?? valueOf(generated.resource.attribute(attribute)) ?? "";
    for (const [name, kinds] of Object.entries(generated.notes.managedApart ?? {})) {
      const inline = membersAt(generated.body, name).filter(({ kind }) => kind === "body");
      if (inline.length === 0 || !inline.every(isComputed)) continue;
      const apart = kinds.flatMap(({ type, by, holds = "id", when = {} }) =>
        holding(type, by, own(holds)).filter((each) =>
          Object.entries(when).every(([key, value]) => valueOf(each.get(key)) === value),
        ),
      );
      if (apart.length >= inline.length) {
        for (const member of inline) member.drop = "invalid";
        generated.done.push(generated.remark(`Leaves ${name} to the resources that manage it one by one.`));
      } else if (apart[0]) {
        const message = `Part of ${name} is managed by ${apart[0].address} too, so a change of either would be undone by the other.`;
        generated.left.push(
          generated.remark(message, `Import the rest as resources of their own, and delete the ${name} blocks.`),
        );
      }
    }
  }
}
