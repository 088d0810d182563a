import { valueOf } from "../model/fact.js";
import type { Import } from "../model/import.js";
import type { Placement } from "../model/type-declaration.js";
import { defineRule, type Problem } from "../pack/rule.js";
import { disagreements } from "../objects/disagreements.js";
import { placementsOf } from "../objects/placements.js";

/** Whether the cloud made up part of the ID, so that no namesake can exist elsewhere. */
const isAssigned = ({ resource, parts = {} }: Import): boolean =>
  Object.keys(parts).some((name) => resource.declaration?.id?.parts[name]?.assigned);

/** Whether the ID differs from the configuration in nothing but its place. */
function isOnlyMisplaced({ resource, parts = {} }: Import, placements: readonly Placement[]): boolean {
  const grammar = resource.declaration?.id;
  const differing = grammar ? disagreements(grammar, parts, resource) : [];
  return differing.every(({ name }) => placements.some((placement) => placement.name === name));
}

/** It is worth listing where there is something to compare an unknown place with. */
function unchecked({ name, lookedUp, named, configured }: Placement, isOwn: boolean): Problem | undefined {
  const hidden = lookedUp.kind === "unknown" ? lookedUp : configured;
  if (hidden.kind !== "unknown" || (named === undefined && !isOwn && hidden === lookedUp)) return undefined;
  return { severity: "unchecked", message: `Whether the ${name} is right: ${hidden.because}.`, fix: hidden.settle };
}

const useProvider = (place: string): string => `use a provider configuration for ${place}`;

/** How to make the configuration put the object in another place, as a clause. */
function howToMoveResource({ argument, isArgumentAnId }: Placement, place: string, isArgumentSet: boolean): string {
  if (argument === undefined) return useProvider(place);
  if (!isArgumentAnId) return `set ${argument} = "${place}" on the resource or ${useProvider(place)}`;
  return isArgumentSet ? `correct ${argument}` : useProvider(place);
}

function judge(target: Import, placement: Placement): Problem | undefined {
  const { name, lookedUp, named, configured, argument } = placement;
  const looks = valueOf(lookedUp);
  const wanted = valueOf(configured);
  if (looks !== undefined && looks === wanted && (named ?? looks) === looks) return undefined;
  const { provider, resource } = target;
  const own = argument === undefined ? undefined : resource.at(argument);
  const isElsewhere = looks !== undefined && named !== undefined && looks !== named;
  if (lookedUp.kind !== "absent" && !isElsewhere && (looks === undefined || wanted === undefined))
    // A target without a block has no arguments that could put it elsewhere.
    return resource.declaredAt || lookedUp.kind === "unknown" ? unchecked(placement, own !== undefined) : undefined;

  const chain = [
    { text: `${provider.name} manages it`, at: provider.at(name) ?? provider.declaredAt },
    ...(own ? [{ text: `the resource sets ${argument ?? name}`, at: own }] : []),
  ];
  const moved = (to: string | undefined): string | undefined => (to === undefined ? undefined : placement.move?.(to));
  const toWanted = (): string | undefined => moved(wanted) ?? valueOf(target.builtId);

  if (lookedUp.kind === "absent") {
    const message = `The ID names no ${name} and ${provider.name} has none, so the provider refuses it. The importer never sees the resource's arguments.`;
    return {
      severity: "error",
      message,
      chain,
      suggestedId: toWanted(),
      isSameObject: true,
      fix: `Put the ${name} in the ID, or set it on the provider.`,
    };
  }
  if (isElsewhere) {
    const suggestedId = moved(named);
    const fix =
      suggestedId === undefined
        ? `Correct the ID, or ${useProvider(named)}.`
        : `Use the suggested ID with ${argument ?? name} = "${named}" on the resource, or ${useProvider(named)}.`;
    const message = `The object is in ${name} ${named}, and is looked up in ${looks}, where it is not found.`;
    return { severity: "error", message, chain, suggestedId, isSameObject: wanted === named, fix };
  }
  if (looks === undefined || wanted === undefined || (argument !== undefined && resource.ignores(argument)))
    return undefined;

  if (named !== undefined) {
    const message = own
      ? `The ID names ${name} ${named}, and the resource has ${wanted}. The object is imported, and then replaced.`
      : `The ID names ${name} ${named}, and ${provider.name} is in ${wanted}. The object is adopted without a diff, and any re-creation lands in ${wanted}.`;
    const fix = `If ${named} is right, ${howToMoveResource(placement, named, own !== undefined)}; otherwise correct the ID.`;
    return { severity: "warning", message, chain, fix, suggestedId: own ? toWanted() : undefined };
  }
  const isAbsent = isAssigned(target) || placement.refusedElsewhere;
  const result = isAbsent
    ? "where it is not found"
    : "where it is either not found, or a namesake is imported and then destroyed";
  return {
    severity: isAbsent ? "error" : "warning",
    message: `The object belongs in ${name} ${wanted}, and is looked up in ${looks}, ${result}.`,
    chain,
    suggestedId: toWanted(),
    isSameObject: true,
    fix: placement.isArgumentAnId
      ? `Use a provider configuration for ${wanted}.`
      : `Name the ${name} in the ID, or ${useProvider(wanted)}.`,
  };
}

/** Some objects are found only in the provider's own place, so that the ID need not be known. */
function unreachable(target: Import): Problem | undefined {
  const { resource } = target;
  const placements = resource.declaration?.locate?.(resource.planned, {}, undefined) ?? [];
  const problems = placements.flatMap((each) => (each.refusedElsewhere ? (judge(target, each) ?? []) : []));
  const problem = problems.find(({ severity }) => severity === "error");
  // A data source that the ID reads may show the provider the way for one run. The next one then loses the object.
  return problem && { ...problem, severity: "warning", suggestedId: undefined };
}

/** The lookup happens in another region, account or project than the object's. */
export const providerScope = defineRule({
  name: "provider-scope",
  severity: "error",
  summary: "The import looks in the wrong region, account or project",
  concerns: "provider",
  why: "The importer looks where the ID says, else where the provider configuration points. It ignores the resource's own region or project.",
  supersedes: ["core/id-mismatch"],
  example: `provider "aws" {
  region = "us-west-2"
}

resource "aws_vpc" "main" {
  region = "eu-west-1"
}

import {
  to = aws_vpc.main
  id = "vpc-0a1b2c3d"
}`,
  import(target, graph) {
    if (target.id.kind === "unknown") return unreachable(target);
    const placements = placementsOf(target, graph);
    const problems = placements.map((placement) => judge(target, placement)).filter((problem) => problem !== undefined);
    if (problems.length === 0) return undefined;
    const worst =
      problems.find(({ severity }) => severity === "error") ?? problems.find(({ severity }) => severity === "warning");
    if (!worst) return problems;
    // One suggestion must mend every dimension.
    const isAlone = problems.every((each) => each === worst || each.severity === "unchecked");
    const suggestedId = isAlone ? worst.suggestedId : valueOf(target.builtId);
    const isSameObject =
      problems.every((each) => each.isSameObject || each.severity === "unchecked") &&
      isOnlyMisplaced(target, placements);
    return { ...worst, isSameObject, suggestedId: suggestedId === valueOf(target.id) ? undefined : suggestedId };
  },
  behind: ["core/non-existent-object"],
});
