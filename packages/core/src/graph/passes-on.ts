// Most outputs, and many arguments, only hand on an attribute of a resource: `aws_vpc.main.id`, `aws_subnet.all[*].arn`.
// Working the attribute out is costly, and cannot fail. So a search for failures stops just before it.
import { attempt } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import { referentOf } from "../run/resolve-reference.js";
import type { Expression, Reference, Step, Traversal } from "../syntax/tree.js";
import { isSequence, type Value } from "../value/value.js";

const isResource = (value: Value): boolean => value.kind === "lazy" && value.hasEveryAttribute === true;

const isAttribute = (step: Step | undefined): boolean => step?.kind === "attribute";

const endsInSplat = (expression: Expression): boolean =>
  "steps" in expression && expression.steps.at(-1)?.kind === "splat";

/** Only what starts at a resource, or at a call such as `values()`, is worth the try. */
function mayEndInResource(expression: Reference | Traversal): boolean {
  if (expression.kind === "traversal") return true;
  const { kind, used } = referentOf(expression);
  return kind === "resource" && expression.steps.length > used;
}

function endsInAttributeOfResource(expression: Reference | Traversal, scope: Scope): boolean {
  const last = expression.steps.at(-1);
  const isOfEach = last?.kind === "splat" && last.steps.length === 1 && isAttribute(last.steps[0]);
  if ((!isAttribute(last) && !isOfEach) || !mayEndInResource(expression)) return false;
  const owner = attempt({ ...expression, steps: expression.steps.slice(0, -1) }, scope);
  if (owner instanceof ExpressionError) return false;
  return isOfEach && isSequence(owner) ? owner.items.every(isResource) : isResource(owner);
}

/** Whether an expression is sure not to fail, since it is only literals and attributes of resources that exist. */
export function onlyPassesOn(expression: Expression, scope: Scope): boolean {
  switch (expression.kind) {
    case "literal":
      return true;
    case "wrapped":
      return onlyPassesOn(expression.inner, scope);
    case "tuple":
      // Beside an item that differs for each instance, a splat would be walked again for each.
      return expression.items.every((item) => !endsInSplat(item) && onlyPassesOn(item, scope));
    case "reference":
    case "traversal":
      return endsInAttributeOfResource(expression, scope);
    default:
      return false;
  }
}
