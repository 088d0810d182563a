import type { VariableSource } from "../load/options.js";
import { compact } from "../report/report.js";
import { splitWords } from "./read/command-words.js";
import type { Entry } from "./read/entry.js";
import type { Run } from "./read/run.js";
import { commandOf } from "./read/transcript.js";
import type { Foreseen, Surroundings } from "./surroundings.js";

/** The rules whose findings do not depend on the ID. */
const OF_ANY_ID =
  /^core\/(?:syntax|expression|variable-missing|remote-execution|target-.*|provider-(?:unknown-value|missing|ignored)|already-managed)$/;

/** An excerpt may show neither the command nor its ID. A stand-in finds what stops any command. */
function foreseeAnyCommand(blocks: Foreseen, address: string | undefined, around: Surroundings): Foreseen {
  const standIn = address ?? around.attempt(() => blocks.graph.resources().at(-1)?.address);
  const foreseen = standIn === undefined ? undefined : around.foresee({ command: { address: standIn, id: "?" } }, []);
  if (!foreseen) return blocks;
  const findings = foreseen.report.findings
    .filter(({ rule }) => OF_ANY_ID.test(rule) && (address !== undefined || !/managed|ignored|key/.test(rule)))
    .map((finding) => compact({ ...finding, address }));
  return { ...blocks, isStandIn: true, report: { ...blocks.report, findings } };
}

/** Runs the check that matches a run: of the command that the log shows, or else of the import blocks. */
export function foreseeRun(run: Run, entries: readonly Entry[], around: Surroundings): Foreseen | undefined {
  const { flags } = splitWords(run.words ?? []);
  const valuesOf = (wanted: string): string[] => flags.flatMap(([name, value]) => (name === wanted ? value : []));
  const variables = flags.flatMap(([flag, text]): VariableSource[] => {
    const [, name, value = ""] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
    if (flag === "var-file") return [{ file: text }];
    return flag === "var" && name !== undefined ? [{ name, value }] : [];
  });
  const command = commandOf(run);
  if (command) return around.foresee({ command: { ...command, provider: valuesOf("provider").at(-1) } }, variables);

  const job = { targets: valuesOf("target"), generateConfigOut: valuesOf("generate-config-out").at(-1) };
  const blocks = around.foresee(job, variables);
  const wasCommand = run.via === "command" || (run.via === undefined && blocks?.graph.requests().length === 0);
  const named = entries.find(({ address, file }) => address !== undefined && file === undefined)?.address;
  return blocks && wasCommand ? foreseeAnyCommand(blocks, named, around) : blocks;
}
