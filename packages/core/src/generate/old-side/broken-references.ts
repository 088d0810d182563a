import { resourceName, staticAddress, within } from "../../address/address.js";
import type { ModuleNode } from "../../config/module-tree.js";
import { referencesOfBody } from "../../references/reference-index.js";
import type { Analysis } from "../../analysis/analysis.js";
import { referentOf } from "../../run/resolve-reference.js";
import { groupBy } from "../../source/group-by.js";
import { fileAndLine } from "../../source/span.js";
import { referencesIn } from "../../syntax/references.js";
import type { Reference } from "../../syntax/tree.js";
import { prefixesOf } from "../candidates.js";
import type { Departure } from "./departures.js";
import type { OldSideEdit } from "./old-side.js";

/** The references of a module, but for those in the blocks that are deleted. */
function remainingReferences({ module }: ModuleNode, deleted: ReadonlySet<string>): Reference[] {
  const blocks = [
    ...[...module.resources.values()].flatMap((each) => (deleted.has(resourceName(each)) ? [] : each.block)),
    ...[...module.calls.values()].flatMap((each) => (deleted.has(`module.${each.name}`) ? [] : each.block)),
    ...module.providers.map(({ block }) => block),
    ...module.outputs.values(),
  ];
  const inLocals = [...module.locals.values()].flatMap(({ expression }) => referencesIn(expression));
  return [...blocks.flatMap(referencesOfBody), ...inLocals];
}

function referenceEdit({ address, keys }: Departure, at: Reference): OldSideEdit {
  const message = keys
    ? `This refers to ${address}, which loses instances. Keep its value as it is now, or what is made from it may be destroyed.`
    : `This refers to ${address}. Put the same value in its place, as a literal or from a data source.`;
  return { address, action: "replace-reference", message, ...fileAndLine(at) };
}

function references(node: ModuleNode, departures: readonly Departure[]): OldSideEdit[] {
  const byName = new Map(departures.map((each) => [each.name, each]));
  const deleted = new Set(departures.flatMap(({ name, keys }) => (keys ? [] : name)));
  return remainingReferences(node, deleted).flatMap((reference) => {
    const { kind, name } = referentOf(reference);
    if (kind !== "module" && kind !== "resource") return [];
    const departure = byName.get(kind === "module" ? `module.${name}` : name);
    return departure ? referenceEdit(departure, reference) : [];
  });
}

/** A spent import block would stop the plan, or bring the object back. */
function importBlocks(analysis: Analysis, departures: readonly Departure[]): OldSideEdit[] {
  const addresses = new Set(departures.map(({ address }) => address));
  return analysis.blocks.all().flatMap(({ node, target, block }): OldSideEdit[] => {
    const prefixes = target ? prefixesOf(within(node.address, staticAddress(target))) : [];
    const address = prefixes.find((prefix) => addresses.has(prefix));
    if (address === undefined) return [];
    return [
      { address, action: "delete-import", message: `Delete this import block for ${address}.`, ...fileAndLine(block) },
    ];
  });
}

/** What else in the old configuration names the blocks that change. */
export function brokenReferences(analysis: Analysis, departures: readonly Departure[]): OldSideEdit[] {
  const byModule = groupBy(departures, ({ node }) => node);
  return [...importBlocks(analysis, departures), ...[...byModule].flatMap(([node, some]) => references(node, some))];
}
