import { argument, literalBool } from "../config/body.js";
import { evaluate } from "../evaluate/evaluate.js";
import { ExpressionError } from "../evaluate/expression-error.js";
import type { Scope } from "../evaluate/scope.js";
import type { Assignment } from "../load/assignments.js";
import type { RemoteVariable, RemoteVariables } from "../state/parse-remote-variables.js";
import { parseExpression } from "../syntax/parse-expression.js";
import type { Block } from "../syntax/tree.js";
import { fromJson } from "../value/json.js";
import type { Type } from "../value/type.js";
import { SECRET, stringValue, unknownValue, withMarks, type Value } from "../value/value.js";
import { doubtful, failed, unseen, type ImportCause } from "./causes.js";
import type { Run } from "./run.js";
import { inputValue } from "./input-value.js";

/** The scope of a variables file or a default, in which nothing can be referred to. */
export const constantScope = (run: Run): Scope => ({
  host: run.shared.host,
  resolve(reference) {
    throw new ExpressionError("Only constant values are allowed here; a string needs quotes", reference);
  },
});

/** Text from a flag, the environment or a workspace, which is HCL where the variable's type is not simple. */
function fromText(run: Run, block: Block, text: string, isHcl: boolean, source: string): Value {
  if (!isHcl) return stringValue(text);
  const { expression, diagnostics } = parseExpression({ path: source, text });
  try {
    if (expression && diagnostics.length === 0) return evaluate(expression, constantScope(run));
  } catch (thrown) {
    if (!(thrown instanceof ExpressionError)) throw thrown;
  }
  return run.fail({
    message: `The value from ${source} is no constant expression, which this variable's type needs`,
    at: block,
  });
}

function fromWorkspace(run: Run, block: Block, { value, hcl }: RemoteVariable): Value {
  if (value !== undefined) return fromText(run, block, value, hcl, "the workspace");
  const name = block.labels[0] ?? "";
  const because = `var.${name} is sensitive in the workspace, which never hands its value to a local run`;
  if (!run.viewpoint.isCommand) return withMarks(unseen(`var.${name} is sensitive in the workspace`), SECRET);
  const { engine } = run.shared.inputs;
  const settle = engine.has("localVariablesBeatWorkspace")
    ? `Set TF_VAR_${name} for the command, or use an import block (1.5 or later), which runs in the workspace.`
    : `In ${engine.name} the workspace beats a local value: put the value in a temporary *_override.tf file, or upgrade.`;
  const cause: ImportCause = { engine: "lacks", because, settle, at: block, remote: true };
  return unknownValue(cause);
}

/** Where a workspace holds a variable that the command did not get, if it does. */
export function withheldBy(variables: RemoteVariables | undefined, name: string): string | undefined {
  if (variables?.terraform.get(name)?.inSet) return "a variable set";
  return variables?.env.has(`TF_VAR_${name}`) ? "the workspace's environment" : undefined;
}

/** The value from a file, a flag or the environment that reaches a run. */
function assignmentOf({ shared: { inputs }, viewpoint }: Run, name: string): Assignment | undefined {
  const local = inputs.assignments.values.get(name);
  const { remote } = inputs;
  // Without its variables we cannot tell that a workspace runs its plans remotely.
  if (viewpoint.via === "command" || !remote?.variables) return local;
  const isFromEnvironment = local !== undefined && "text" in local && local.source !== "-var";
  const sent = isFromEnvironment && !remote.sendsVariables ? undefined : local;
  return remote.ofArguments.get(name) ?? sent;
}

/** What a root variable is given, before conversion. Undefined where its default applies. */
export function rootVariable(run: Run, block: Block, type: Type): Value | undefined {
  const { remote, engine, plan, options, outOfSight, unit } = run.shared.inputs;
  const name = block.labels[0] ?? "";
  // A plan does not keep the value of an ephemeral variable: its JSON has the default.
  const isLeftOutOfPlan = plan !== undefined && literalBool(argument(block, "ephemeral")) === true;
  if (plan?.variables.has(name) && !isLeftOutOfPlan) return fromJson(plan.variables.get(name));

  const isHcl = argument(block, "type") !== undefined && !["string", "number", "bool"].includes(type.kind);
  const fromLocal = (given: Assignment): Value => {
    if ("because" in given) return unseen(given.because, given.settle);
    if ("value" in given) {
      const value = inputValue(given.value, isHcl, given.at, constantScope(run));
      return value.kind === "string"
        ? withMarks(fromText(run, block, value.value, isHcl, given.source), value.marks)
        : value;
    }
    if ("text" in given) return fromText(run, block, given.text, isHcl, given.source);
    return run.attempt(given.expression, constantScope(run));
  };
  const local = assignmentOf(run, name);
  const inWorkspace = remote?.variables?.terraform.get(name);
  const isFetched = !inWorkspace?.inSet || !run.viewpoint.isCommand || engine.has("commandFetchesVariableSets");
  const held = isFetched ? inWorkspace : undefined;
  const localWins =
    run.viewpoint.via === "command" ? engine.has("localVariablesBeatWorkspace") : local?.explicit && !held?.hasPriority;
  if (held && !(local && localWins)) return fromWorkspace(run, block, held);

  if (local) return fromLocal(local);
  if (isLeftOutOfPlan)
    return unseen(`var.${name} is ephemeral, so the plan does not hold it`, settleVariable(name, false));

  const hasDefault = argument(block, "default") !== undefined;
  const inEnvironment = remote?.variables?.env.get(`TF_VAR_${name}`);
  if (inEnvironment && !run.viewpoint.isCommand) return fromWorkspace(run, block, { ...inEnvironment, hcl: isHcl });
  const withheld = withheldBy(remote?.variables, name);
  if (withheld !== undefined && hasDefault) {
    const because = `var.${name} is set by ${withheld}, which a local run does not get`;
    const settle = `Set TF_VAR_${name} for the command, or use an import block, which runs in the workspace.`;
    const cause: ImportCause = { engine: "has", because, settle, at: block, remote: true, usesDefault: true };
    return unknownValue(cause);
  }
  if (hasDefault && !run.shared.distrustsDefaults) return undefined;
  if (hasDefault)
    return unseen(
      `var.${name} may be set to something other than its default`,
      settleVariable(name, remote !== undefined),
    );

  if (remote && !remote.variables)
    return doubtful(`var.${name} may be set in the workspace`, settleVariable(name, true));
  // A plan asks for the value, or is given it by whoever runs it. The command is under check as it was typed.
  const isAskedFor = run.viewpoint.via === "block" && options.input !== false && !remote;
  const isUnsetByMistake = unit?.whyUnset(name) !== undefined;
  if ((outOfSight.pipeline || isAskedFor) && !isUnsetByMistake)
    return unseen(`var.${name} has no value here`, settleVariable(name, false));
  run.missingVariables.add(block);
  return unknownValue({ ...failed(`var.${name} has no value`).cause, settle: settleVariable(name, false) });
}

const settleVariable = (name: string, isRemote: boolean): string =>
  isRemote ? "Pass --remote-vars FILE." : `Pass --var ${name}=VALUE or --var-file FILE.`;
