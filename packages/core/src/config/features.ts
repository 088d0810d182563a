import { remember } from "../source/once.js";
import type { Span } from "../source/span.js";
import { callsIn, referencesIn } from "../syntax/references.js";
import type { Block, Expression } from "../syntax/tree.js";
import type { Trait } from "../version/traits.js";
import { argument, literalText } from "./body.js";
import type { Module } from "./module.js";

/** A construct that only some engines accept. */
export interface FeatureUse {
  readonly trait: Trait;
  /** As the subject of a sentence. */
  readonly what: string;
  readonly at: Span;
  readonly isInImport: boolean;
}

const found = new WeakMap<Module, FeatureUse[]>();

/** The version-dependent constructs of a module. An import block has at most one, the newest. */
export function featuresOf(module: Module): readonly FeatureUse[] {
  return remember(found, module, () => findFeatures(module));
}

/** The newest feature that an import block uses. */
function featureOfImport(block: Block): FeatureUse {
  const use = (trait: Trait, what: string, at: Span): FeatureUse => ({ trait, what, at, isInImport: true });
  const identity = argument(block, "identity");
  if (identity) return use("importIdentity", "An import block's identity", identity);
  const forEach = argument(block, "for_each");
  if (forEach) return use("importForEach", "for_each in an import block", forEach);
  const id = argument(block, "id");
  if (id && id.kind !== "literal" && hasVariables(id)) {
    return use("importIdExpressions", "An import id that is not a literal", id);
  }
  return use("importBlocks", "An import block", block);
}

function findFeatures(module: Module): FeatureUse[] {
  const uses = module.imports.map(featureOfImport);
  const use = (trait: Trait, what: string, at: Span | undefined): void => {
    if (at) uses.push({ trait, what, at, isInImport: false });
  };
  use("movedBlocks", "A moved block", module.moves[0]?.at);
  use("removedBlocks", "A removed block", module.removals[0]?.at);
  use("cloudBlock", "A cloud block", module.backend?.type === "cloud" ? module.backend : undefined);
  for (const { repetition } of module.providers)
    use("providerForEach", "for_each on a provider", repetition?.expression);
  for (const { repetition } of [...module.calls.values(), ...module.resources.values()]) {
    if (repetition?.kind === "enabled") use("enabledArgument", "The enabled argument", repetition.expression);
  }
  for (const { repetition } of module.calls.values()) {
    use("moduleRepetition", "count or for_each on a module", repetition?.expression);
  }
  for (const block of module.variables.values()) {
    const type = block.file.path.endsWith(".json") ? undefined : argument(block, "type");
    if (literalText(type) !== undefined) use("quotedTypes", "A quoted type constraint", type);
  }
  return uses;
}

const hasVariables = (expression: Expression): boolean =>
  referencesIn(expression).length > 0 || callsIn(expression).length > 0;
