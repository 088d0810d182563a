import { argument } from "../config/body.js";
import type { Module } from "../config/module.js";
import type { AlteredInput, OmittedArguments } from "../model/unit.js";
import { nearestAmong } from "../source/nearest.js";
import { formatPlace } from "../source/span.js";
import { isMapping, isSequence } from "../value/value.js";
import { ConfigFile } from "./config-file.js";
import type { Configuration } from "./configuration.js";
import { member } from "./values.js";

/** The input of the unit's own that no variable declares, and that is nearly this name. */
function misspelling({ own }: Configuration, module: Module, name: string): string | undefined {
  const inputs = own.argument(own.body, "inputs");
  const names = inputs && isMapping(inputs) ? [...inputs.entries.keys()] : [];
  // Names that differ in a number are meant to.
  const withoutDigits = (text: string): string => text.replace(/\d/g, "");
  const strays = names.filter(
    (each) =>
      !module.variables.has(each) &&
      Math.abs(each.length - name.length) < 2 &&
      withoutDigits(each) !== withoutDigits(name),
  );
  const nearest = name.length < 4 ? undefined : nearestAmong(strays)(name, 2);
  if (nearest === undefined) return undefined;
  // One letter is wrong, or two have changed places.
  const letters = (text: string): string => text.split("").sort().join("");
  return letters(nearest) === letters(name) || nearest.length !== name.length ? nearest : nearestAmong(strays)(name, 1);
}

/** Where the unit shows that it means to set a variable, and does not: what to do, as a sentence or two. */
export function whyUnset(
  configuration: Configuration,
  module: Module,
  omitted: readonly OmittedArguments[],
  name: string,
): string | undefined {
  const { command } = configuration.reading.invocation;
  const block = omitted.find(({ variables }) => variables.includes(name));
  if (block)
    return `Add "${command}" to the commands of extra_arguments "${block.label}", at ${formatPlace(block.at)}.`;
  for (const { file, strategy } of configuration.includes()) {
    const inputs = strategy === "no_merge" && file instanceof ConfigFile && file.argument(file.body, "inputs");
    if (inputs && isMapping(inputs) && inputs.entries.has(name)) {
      return `${file.path} sets it, and merge_strategy = "no_merge" takes nothing from there. Set it in the unit's inputs.`;
    }
  }
  const stray = misspelling(configuration, module, name);
  const at = stray === undefined ? undefined : configuration.placeOfInput(stray);
  return (
    at &&
    `Terragrunt ignores the input ${stray ?? ""} at ${formatPlace(at)}, which no variable declares. Rename it to ${name}.`
  );
}

/** The inputs that do not arrive as they are written. `overriderOf` names a variables file that sets a variable. */
export function alteredInputs(
  configuration: Configuration,
  module: Module,
  overriderOf: (name: string) => string | undefined,
): AlteredInput[] {
  return [...module.variables].flatMap(([name, block]): AlteredInput[] => {
    const input = member(configuration.inputs(), name);
    const at = input && input.kind !== "unknown" ? configuration.placeOfInput(name) : undefined;
    if (!input || !at) return [];
    const by = overriderOf(name);
    if (by !== undefined) return [{ kind: "overridden", name, at, by }];
    return (isMapping(input) || isSequence(input)) && !argument(block, "type") ? [{ kind: "text", name, at }] : [];
  });
}
