import { argument } from "../config/body.js";
import type { ModuleLoader } from "../config/module-loader.js";
import type { Assignment } from "../load/assignments.js";
import { loadInputs, type Inputs } from "../load/inputs.js";
import type { Options } from "../load/options.js";
import { InputError } from "../source/input-error.js";
import { listed } from "../source/wording.js";
import { describeChoice, findEnvironments, listedEnvironments, type NamedEnvironment } from "./find-environments.js";
import { formatPlace } from "../source/span.js";

/** The inputs of the same root module in one environment. What the options give beats what the environment does. */
export function inEnvironment(loader: ModuleLoader, { options }: Inputs, environment: NamedEnvironment): Inputs {
  const { varFiles = [], workspace, given } = environment;
  const merged: Options = {
    ...options,
    variables: [...varFiles.map((file) => ({ file })), ...(options.variables ?? [])],
    workspace: options.workspace ?? workspace,
    given: { ...given, ...options.given },
  };
  return loadInputs(loader, merged, environment);
}

/** Reads a root module, in the environment that the options name, if they name one. */
export function loadChosen(loader: ModuleLoader, options: Options): Inputs {
  const inputs = loadInputs(loader, options);
  const name = options.environment;
  if (name === undefined) return inputs;
  const inSettings = listedEnvironments(options);
  const all =
    inSettings.length > 0 ? inSettings : findEnvironments(loader, inputs).all.filter((each) => !each.isFallback);
  const chosen = all.find((each) => each.name === name);
  if (chosen) return inEnvironment(loader, inputs, chosen);
  const known = all.length > 0 ? `There are ${listed(all.map((each) => each.name))}.` : "None is listed or found.";
  throw new InputError(`There is no environment "${name}". ${known}`);
}

/** A root variable's value as it is written, for comparing it between environments. */
function writtenValue({ assignments, root }: Inputs, name: string): string | undefined {
  const assigned = assignments.values.get(name);
  if (assigned && "value" in assigned) return formatPlace(assigned.at);
  if (assigned && "text" in assigned) return JSON.stringify(assigned.text);
  const expression =
    assigned && "expression" in assigned ? assigned.expression : argument(root.module.variables.get(name), "default");
  return expression?.file.text.slice(expression.start, expression.end);
}

/**
 * The same inputs, in which all that differs between the environments is unknown. An ID from a default, or from the
 * first file that is found, could name the object of another environment. The inputs themselves where nothing differs.
 */
export function withoutChoosing(loader: ModuleLoader, inputs: Inputs): Inputs {
  const { all, areListed } = findEnvironments(loader, inputs);
  // That a configuration reads the workspace's name is no sign that another workspace than the default exists.
  const isDefaultRun = ({ isFallback, workspace, varFiles }: NamedEnvironment): boolean =>
    isFallback === true || (workspace === "default" && !varFiles);
  if (!areListed && all.every(isDefaultRun)) return inputs;
  const [first, ...others] = all.map((each) => inEnvironment(loader, inputs, each));
  if (!first) return inputs;
  // One file that we came across is no proof of how the root module is run.
  if (others.length === 0 && !areListed) others.push(inputs);

  const settle = describeChoice(all);
  const values = new Map<string, Assignment>(first.assignments.values);
  for (const name of inputs.root.module.variables.keys()) {
    if (others.every((other) => writtenValue(other, name) === writtenValue(first, name))) continue;
    const files = [first, ...others].flatMap(({ assignments }) => assignments.values.get(name)?.source ?? []);
    const because = `var.${name} depends on the environment: it is set in ${listed([...new Set(files)])}`;
    values.set(name, { source: "the environments", explicit: true, because, settle });
  }
  const isOneWorkspace = others.every(({ workspace }) => workspace.name === first.workspace.name);
  const given = Object.entries(first.options.given ?? {}).filter(([key, value]) =>
    others.every(({ options }) => options.given?.[key] === value),
  );
  return {
    ...inputs,
    // With a name, even an empty one, the environments are not sought again.
    environment: "",
    options: { ...inputs.options, given: Object.fromEntries(given) },
    assignments: { ...inputs.assignments, values },
    workspace: isOneWorkspace
      ? first.workspace
      : { name: undefined, source: "the environments", isChosen: false, settle },
  };
}
