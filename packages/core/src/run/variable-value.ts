import { within } from "../address/address.js";
import { argument, literalBool } from "../config/body.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import { decodeType } from "../evaluate/type-constraint.js";
import { remember } from "../source/once.js";
import type { Block, Expression } from "../syntax/tree.js";
import { convert } from "../value/convert.js";
import { toJson } from "../value/json.js";
import { DYNAMIC, type Type } from "../value/type.js";
import { EPHEMERAL, SECRET, SENSITIVE, unknownValue, withMarks, type Value } from "../value/value.js";
import { lacking, type ImportCause } from "./causes.js";
import type { Caller, ModuleScope } from "./module-scope.js";
import { constantScope, rootVariable } from "./root-variable.js";
import type { Run } from "./run.js";

/** All the runs that use a module share its types, and with them the large values that were converted to those. */
const declaredTypes = new WeakMap<Expression, Type>();

function declaredType(run: Run, block: Block): Type {
  const expression = argument(block, "type");
  if (!expression) return DYNAMIC;
  try {
    return remember(declaredTypes, expression, () => decodeType(expression, constantScope(run)));
  } catch (thrown) {
    if (!(thrown instanceof ExpressionError)) throw thrown;
    run.fail(thrown);
    return DYNAMIC;
  }
}

function defaultOf(run: Run, block: Block): Value | undefined {
  const expression = argument(block, "default");
  return expression && run.attempt(expression, constantScope(run));
}

const checkedDefaults = new WeakSet<Block>();

/** The engine converts a default to the variable's type as it loads the module, whether or not the default is used. */
export function checkDefault(run: Run, block: Block): void {
  const at = argument(block, "default");
  if (!at || checkedDefaults.has(block)) return;
  const converted = convert(run.attempt(at, constantScope(run)), declaredType(run, block));
  if (typeof converted !== "string") checkedDefaults.add(block);
  else
    run.fail({ message: `The default of var.${block.labels[0] ?? ""} does not fit its type: ${converted}`, at }, block);
}

/** What the call passes. Undefined where the default applies. */
function passedValue(module: ModuleScope, { call, scope }: Caller, block: Block): Value | undefined {
  const { run } = module;
  const name = block.labels[0] ?? "";
  const expression = argument(call.block, name);
  const value = expression && run.attempt(expression, scope);
  const { engine } = run.shared.inputs;
  if (!value || !run.viewpoint.isCommand || engine.has("commandPassesModuleArguments")) return value;

  const because = `the import command of ${engine.name} does not pass ${within(module.address, `var.${name}`)} its value`;
  const settle = "Configure the provider in the root module and pass it down, or upgrade to 0.13.1 or later.";
  const fallback = defaultOf(run, block);
  if (!fallback) return lacking(because, settle, expression);
  if (JSON.stringify(toJson(fallback)) === JSON.stringify(toJson(value))) return value;
  const cause: ImportCause = { engine: "has", because, settle, at: expression, usesDefault: true };
  return unknownValue(cause);
}

/** A variable's value in a module instance, converted to its type and marked as it is declared. */
export function variableValue(module: ModuleScope, block: Block): Value {
  const { run, caller } = module;
  const name = block.labels[0] ?? "";
  const type = declaredType(run, block);
  let given = caller ? passedValue(module, caller, block) : rootVariable(run, block, type);
  if (!given || (given.kind === "null" && literalBool(argument(block, "nullable")) === false)) {
    const fallback = defaultOf(run, block);
    if (given && !fallback) {
      const message = `${within(module.address, `var.${name}`)} is given null, and is not nullable`;
      return run.fail({ message, at: argument(caller?.call.block, name) ?? block });
    }
    given = fallback;
  }
  if (!given)
    return run.fail(
      { message: `The call gives no value for the variable ${name}`, at: caller?.call.block ?? block },
      block,
    );

  const value = convert(given, type);
  if (typeof value === "string") {
    const message = `The value of ${within(module.address, `var.${name}`)} does not fit its type: ${value}`;
    return run.fail({ message, at: argument(caller?.call.block, name) ?? block });
  }
  const sensitive = literalBool(argument(block, "sensitive")) ? SENSITIVE | SECRET : 0;
  return withMarks(value, sensitive | (literalBool(argument(block, "ephemeral")) ? EPHEMERAL | SECRET : 0));
}
