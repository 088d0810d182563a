import { formatAddress, isUnder } from "../address/address.js";
import { parseEndpoint, repairAddress } from "../address/parse-address.js";
import { argument } from "../config/body.js";
import { quotingAdvice } from "../address/shell.js";
import type { Inputs } from "../load/inputs.js";
import type { Graph } from "../model/graph.js";
import { compact, type Unchecked } from "../report/report.js";
import { listed } from "../source/wording.js";
import { InputError } from "../source/input-error.js";
import { nearestAmong } from "../source/nearest.js";
import { fileAndLine } from "../source/span.js";

/** An address or module prefix from the user, as the engine prints it. */
export function normalPrefix(text: string): string {
  const endpoint = text === "" ? { module: [] } : parseEndpoint(text);
  if (endpoint) return formatAddress(endpoint);
  const repaired = repairAddress(text);
  throw new InputError(`${text} is not an address.${repaired ? ` ${quotingAdvice(formatAddress(repaired))}` : ""}`);
}

/** Refuses an address that selects nothing. */
export function requireMatch(graph: Graph, prefix: string, matches: number): void {
  if (prefix === "" || matches > 0) return;
  const nearest = nearestAmong(graph.resources().map(({ address }) => address))(prefix, 4);
  throw new InputError(`The configuration has no instance at ${prefix}.${nearest ? ` Did you mean ${nearest}?` : ""}`);
}

/** What a listing of the instances under some prefixes has to leave out. */
export function hiddenGaps(graph: Graph, prefixes: readonly string[]): Unchecked[] {
  return graph
    .hidden()
    .filter(({ address }) => prefixes.some((prefix) => isUnder(prefix, address) || isUnder(address, prefix)))
    .map(({ address, because, settle, at }) =>
      compact({
        rule: "core/target-unknown-expansion",
        message: `The instances of ${address}: ${because}.`,
        fix: settle,
        address,
        ...fileAndLine(at),
      }),
    );
}

function envDefaultGaps({ unit }: Inputs): Unchecked[] {
  if (!unit?.defaultsTaken.length) return [];
  const message = `The defaults of get_env were used for ${listed(unit.defaultsTaken)}, and a pipeline may set other values.`;
  return [{ rule: "core/variable-missing", message, fix: "Set them as they are set for Terragrunt." }];
}

/** Says so where something out of sight may override a default that the result rests on. */
export const defaultGaps = (inputs: Inputs): Unchecked[] => [...variableDefaultGaps(inputs), ...envDefaultGaps(inputs)];

function variableDefaultGaps({ outOfSight, root, assignments, remote }: Inputs): Unchecked[] {
  const names = [...root.module.variables].flatMap(([name, block]) =>
    argument(block, "default") && !assignments.values.has(name) ? name : [],
  );
  if (!outOfSight.overriddenDefaults || names.length === 0) return [];
  const message = `The defaults of ${listed(names)} were used, and ${remote ? "the workspace" : "the pipeline"} may set other values.`;
  return [
    {
      rule: "core/variable-missing",
      message,
      fix: remote ? "Pass --remote-vars FILE." : "Pass them with --var or --var-file.",
    },
  ];
}
