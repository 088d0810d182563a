import type { Analysis } from "../analysis/analysis.js";
import type { Inputs } from "../load/inputs.js";
import { valueOf } from "../model/fact.js";
import type { Unchecked } from "../report/report.js";
import { listed } from "../source/wording.js";
import { joinPath } from "../source/path.js";
import type { Candidate } from "./candidates.js";
import { orderCommands } from "./command-order.js";
import { folderToEnter, inWorkspace, writeCommand, type CommandSite } from "./engine-commands.js";
import type { GenerateOptions } from "./generated.js";
import type { Need } from "./id-entry.js";
import type { Move } from "./moves.js";
import { leaveOut, type Script, type Writable } from "./write-imports.js";

const NOT_SIMULATED: Unchecked = {
  rule: "core/target-unknown-expansion",
  message: "The order of the later commands, which follows their references and was not simulated.",
};

function importWords({ engine, options }: Inputs, { address, id, subject }: Candidate): string[] {
  const files = (options.variables ?? []).flatMap((each) => ("file" in each ? `-var-file=${each.file}` : []));
  const { name } = subject.provider;
  const provider =
    !engine.has("commandHonoursResourceProvider") && /^[\w-]+\.[\w-]+$/.test(name) ? [`-provider=${name}`] : [];
  return [...files, ...provider, address, valueOf(id) ?? ""];
}

function notesFor({ options, unit }: Inputs, site: CommandSite): string[] {
  const notes: string[] = [];
  const folder = folderToEnter(site);
  if (unit?.isUngenerated) notes.push("First run `terragrunt stack generate` in the stack's folder.");
  if (folder !== undefined)
    notes.push(`Run the commands in ${folder}: ${unit ? "Terragrunt" : site.engine.name} has no -chdir.`);
  const names = new Set(options.variables?.flatMap((each) => ("name" in each ? each.name : [])));
  if (names.size > 0) {
    notes.push(
      `The commands lack the -var for ${listed([...names])}, whose value may be a secret. Add it to each command, or put it in a file and run this again with --var-file.`,
    );
  }
  return notes;
}

/** `state mv` commands, and then import commands in an order that works, for the folder and workspace that were read. */
export function asCommands(
  analysis: Analysis,
  imports: readonly Writable[],
  moves: readonly Move[],
  { shell = "bash", chdir = ".", stateFile }: GenerateOptions,
): Script {
  const { inputs } = analysis;
  const { engine, options } = inputs;
  const workspace = options.workspace || options.env?.TF_WORKSPACE || undefined;
  const site = { engine, shell, directory: joinPath(chdir, inputs.directory), workspace };
  const state = stateFile === undefined ? [] : [`-state=${stateFile}`];

  // The import command ignores `moved` blocks.
  const moveCommands = new Map(
    moves.map((move) => [move, writeCommand(site, ["state", "mv", ...state, move.from, move.to])]),
  );
  const importCommands = new Map(
    imports.map((each) => [each, writeCommand(site, ["import", ...state, ...importWords(inputs, each)])]),
  );
  const moved = moves.filter((move) => moveCommands.get(move));
  const { ordered, stuck, proven } = orderCommands(
    analysis,
    imports.filter((each) => importCommands.get(each)),
  );
  const commands = [
    ...moved.flatMap((move) => moveCommands.get(move) ?? []),
    ...ordered.flatMap((each) => importCommands.get(each) ?? []),
  ];

  const unquotable: Need = {
    who: "you",
    because: `${shell} cannot pass a word of its command`,
    fix: "Choose another --shell.",
  };
  const fix = "Use import blocks, or put literals in a temporary *_override.tf file.";
  return {
    text: inWorkspace(site, commands)
      .map((line) => `${line}\n`)
      .join(""),
    imports: ordered,
    moves: moved,
    leftOut: [
      ...moves.flatMap((move) => (moveCommands.get(move) ? [] : { address: move.to, id: null, needs: [unquotable] })),
      ...imports.filter((each) => !importCommands.get(each)).map((each) => leaveOut(each, unquotable)),
      ...stuck.map(({ candidate, because }) =>
        leaveOut(candidate, { who: "you", because: `no order of commands gets to it. ${because}`, fix }),
      ),
    ],
    unchecked: proven ? [] : [NOT_SIMULATED],
    notes: commands.length > 0 ? notesFor(inputs, site) : [],
  };
}
