import { evaluate as evaluateTree } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import { sentence } from "../source/sentence.js";
import { jsonFact } from "./facts.js";
import type { Fact, Json } from "../model/fact.js";
import { unseen } from "./causes.js";
import { InputError } from "../source/input-error.js";
import { LIMITS } from "../source/limits.js";
import { parseExpression } from "../syntax/parse-expression.js";
import type { Expression } from "../syntax/tree.js";
import { fromJson } from "../value/json.js";
import { chooseEngine } from "../config/choose-engine.js";
import { parseEngine } from "../version/engine.js";
import { refusingOverflow } from "../source/stack-overflow.js";

/** Evaluates an expression, given as text or as a tree. One that the engine would refuse is an `InputError`. */
export function evaluateIn(scope: Scope, given: string | Expression): Fact<Json> {
  const { expression, diagnostics } =
    typeof given === "string"
      ? parseExpression({ path: "the expression", text: given })
      : { expression: given, diagnostics: [] };
  const [fault] = diagnostics;
  if (fault || !expression) throw new InputError(sentence(fault?.message ?? "there is no expression"), fault?.at);
  try {
    return refusingOverflow(() => jsonFact(evaluateTree(expression, scope)));
  } catch (thrown) {
    throw thrown instanceof ExpressionError ? new InputError(sentence(thrown.message), thrown.at) : thrown;
  }
}

/**
 * Evaluates one expression of Terraform's language, with no configuration around it. `names` gives what references
 * start from, as in `{ var: { region: "eu-west-1" } }`; any other reference, and any file, is unknown.
 */
export function evaluate(
  expression: string | Expression,
  names: Readonly<Record<string, Json>> = {},
  engine = "terraform",
): Fact<Json> {
  const { product, constraint } = parseEngine(engine);
  const noFiles = () => unseen("no files are read here");
  const scope: Scope = {
    host: {
      engine: chooseEngine(product, constraint === undefined ? [] : [{ constraint, source: "" }], []),
      work: LIMITS.work,
      readFile: noFiles,
      listFiles: noFiles,
    },
    resolve: ({ root }) => ({
      value: Object.hasOwn(names, root) ? fromJson(names[root]) : unseen(`${root} was not given`),
      used: 0,
    }),
  };
  return evaluateIn(scope, expression);
}
