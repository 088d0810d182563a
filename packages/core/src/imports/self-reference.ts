import { resourceName, staticAddress } from "../address/address.js";
import type { Scope } from "../evaluate/scope.js";
import type { ModuleScope } from "../run/module-scope.js";
import { referentOf } from "../run/resolve-reference.js";
import { callsIn, referencesIn } from "../syntax/references.js";
import type { Expression, Reference } from "../syntax/tree.js";
import { objectValue, tupleValue } from "../value/value.js";
import type { WrittenImport } from "../model/declarations.js";
import type { Analysis } from "../analysis/analysis.js";

function hasTargetsName({ target }: WrittenImport, reference: Reference): boolean {
  const { kind, name } = referentOf(reference);
  return kind === "resource" && target !== undefined && name === resourceName(target.resource);
}

/** Whether an expression refers to a resource of the target's type and name, whichever module the target is in. */
export const refersToTargetsName = (placed: WrittenImport, expression: Expression | undefined): boolean =>
  expression !== undefined &&
  expression.kind !== "literal" &&
  referencesIn(expression).some((reference) => hasTargetsName(placed, reference));

const refersToTarget = (placed: WrittenImport, expression: Expression | undefined): boolean =>
  placed.target?.module.length === 0 && refersToTargetsName(placed, expression);

/** A plan evaluates an import block before its target. OpenTofu makes do with state, `try()` or `can()`. */
export function needsTarget(analysis: Analysis, placed: WrittenImport, expression: Expression | undefined): boolean {
  if (!expression || !refersToTarget(placed, expression)) return false;
  if (analysis.inputs.engine.has("refusesSelfReference")) return true;
  const isStored = placed.target !== undefined && analysis.state.moved().of(staticAddress(placed.target)).length > 0;
  return !isStored && !callsIn(expression).some(({ name }) => name === "try" || name === "can");
}

/** The scope of an import block, in which its own target is only what state holds of it. */
export function beforeTarget(analysis: Analysis, placed: WrittenImport, module: ModuleScope): Scope {
  if (!refersToTarget(placed, placed.id) && !refersToTarget(placed, placed.forEach)) return module;
  if (analysis.inputs.engine.has("refusesSelfReference")) return module;
  return {
    host: module.host,
    resolve(reference) {
      const { name, used } = referentOf(reference);
      const set = hasTargetsName(placed, reference) ? module.resource(name) : undefined;
      if (!set) return module.resolve(reference);
      const kind = set.config.repetition?.kind;
      const isEmpty = analysis.inputs.state.status !== "unseen" && analysis.state.moved().of(set.address).length === 0;
      if (isEmpty && kind === "count") return { value: tupleValue([]), used };
      if (isEmpty && kind === "for_each") return { value: objectValue(new Map()), used };
      return analysis.runs.ofState().root.resolve(reference);
    },
  };
}
