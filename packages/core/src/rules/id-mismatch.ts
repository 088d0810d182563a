import { holds } from "../model/fact.js";
import type { Graph } from "../model/graph.js";
import type { Import } from "../model/import.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { disagreements, type Disagreement } from "../objects/disagreements.js";
import { partsOf, placementsOf } from "../objects/placements.js";
import { listed } from "../source/wording.js";
import { shown } from "./shown.js";

const argumentOf = ({ name, part }: Disagreement): string => part.argument ?? name;

function describe(each: Disagreement): string {
  const { inId, own, part } = each;
  const name = argumentOf(each);
  if (inId === undefined) return `leaves out ${name}, which is ${shown(own)}`;
  if (own.kind === "absent") return `has ${JSON.stringify(inId)} for ${name}, which the resource does not set`;
  return part.assigned
    ? `is ${JSON.stringify(inId)} where the configuration leads to ${shown(own)}`
    : `has ${JSON.stringify(inId)} for ${name}, where the resource has ${shown(own)}`;
}

function outcome({ resource }: Import, found: readonly Disagreement[]): Pick<Problem, "severity" | "message"> {
  if (found.some(({ part, inId }) => part.mismatch === "refused" || inId === undefined)) {
    return { severity: "error", message: "The provider will not find the object that is meant." };
  }
  const forceNew = resource.declaration?.forceNew;
  const isUpdate =
    forceNew !== undefined &&
    found.every((each) => !each.part.assigned && !each.part.from && !forceNew.includes(argumentOf(each)));
  const fate = isUpdate ? "changed to match the configuration" : "destroyed and made anew by the next apply";
  return { severity: "warning", message: `The object that it names is imported, and then ${fate}.` };
}

/** A data source may answer with the cloud's own spelling of a name that it was asked for in another letter case. */
function mayBeRespelt(each: Disagreement, { address }: Import, graph: Graph): boolean {
  if (!holds(each.own, (text) => text.toLowerCase() === each.inId?.toLowerCase())) return false;
  const reached = new Set(graph.referencesFrom(address, argumentOf(each)).map(({ to }) => to));
  for (const block of reached) {
    if (/^(?:module\.[^.]+\.)*data\./.test(block)) return true;
    for (const next of graph.references(block)) reached.add(next);
  }
  return false;
}

/** The ID contradicts the resource's configuration. */
export const idMismatch = defineRule({
  name: "id-mismatch",
  severity: "warning",
  summary: "The ID names another object than the resource block does",
  why: "The importer sees only the ID, never the resource block. The plan then makes whatever it found match the block, mostly by replacing it.",
  fix: "Either side may be the mistake: correct the ID, or the argument.",
  example: `resource "aws_cloudwatch_log_group" "app" {
  name = "/ecs/storefront"
}

import {
  to = aws_cloudwatch_log_group.app
  id = "/ecs/order-worker"
}`,
  import(target, graph) {
    const { resource, id, address } = target;
    const grammar = resource.declaration?.id;
    const parts = partsOf(target);
    if (!grammar || !parts || graph.change(address)?.action === "none") return undefined;
    const isScope = (name: string): boolean => placementsOf(target, graph).some((placement) => placement.name === name);
    const found = disagreements(grammar, parts, resource).filter(
      (each) => !isScope(each.name) && !resource.ignores(argumentOf(each)) && !mayBeRespelt(each, target, graph),
    );
    const first = found[0];
    if (!first) return undefined;

    const { severity, message } = outcome(target, found);
    const at = resource.at(argumentOf(first));
    return {
      severity,
      message: `The ${id.kind === "absent" ? "identity" : "ID"} ${listed(found.map(describe))}. ${message}`,
      suggestedId: target.builtId,
      isSameObject: id.kind === "known" && found.every(({ inId }) => inId === undefined),
      chain: at && [{ text: `${argumentOf(first)} is set here`, at }],
    };
  },
  behind: ["core/non-existent-object"],
});
