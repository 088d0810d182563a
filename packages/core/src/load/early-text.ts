import { argument, literalText } from "../config/body.js";
import { chooseEngine } from "../config/choose-engine.js";
import type { Module } from "../config/module.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import { LIMITS } from "../source/limits.js";
import type { Expression } from "../syntax/tree.js";
import { SECRET, stringValue, unknownValue, type Value } from "../value/value.js";
import type { Assignments } from "./assignments.js";

const UNKNOWN = unknownValue({ engine: "has", because: "it is not known before the configuration is loaded" });

/** Locals may refer to each other in a cycle, or many times over. */
const MOST_REFERENCES = 200;

/**
 * The text of an expression that the engine evaluates before it loads anything, from variables and locals alone, as OpenTofu
 * does for a module's source and a backend's settings. Undefined where we cannot work it out.
 */
export function earlyText(
  expression: Expression | undefined,
  module: Module,
  assignments: Assignments,
): string | undefined {
  if (!expression || expression.kind === "literal") return literalText(expression);
  let references = 0;
  const variable = (name: string): Value => {
    const block = module.variables.get(name);
    const given = assignments.values.get(name);
    if (argument(block, "sensitive")) return UNKNOWN;
    if (given && "text" in given) return stringValue(given.text);
    const written = given ? "expression" in given && given.expression : argument(block, "default");
    return written ? evaluate(written, scope) : UNKNOWN;
  };
  const scope: Scope = {
    host: {
      engine: chooseEngine("opentofu", [], []),
      work: LIMITS.work,
      readFile: () => UNKNOWN,
      listFiles: () => UNKNOWN,
    },
    resolve({ root, steps: [first] }) {
      if (first?.kind !== "attribute" || ++references > MOST_REFERENCES) return { value: UNKNOWN, used: 0 };
      const local = root === "local" ? module.locals.get(first.name) : undefined;
      if (local) return { value: evaluate(local.expression, scope), used: 1 };
      return { value: root === "var" ? variable(first.name) : UNKNOWN, used: 1 };
    },
  };
  try {
    const value = evaluate(expression, scope);
    return value.kind === "string" && !(value.marks & SECRET) ? value.value : undefined;
  } catch (thrown) {
    if (thrown instanceof ExpressionError) return undefined;
    throw thrown;
  }
}
