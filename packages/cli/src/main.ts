import { formatMessage, InputError, isInputError, nearestAmong } from "@tfcustoms/core";
import manifest from "../package.json" with { type: "json" };
import type { Command } from "./command.js";
import { check } from "./commands/check.js";
import { explain } from "./commands/explain.js";
import { generate } from "./commands/generate.js";
import { graph } from "./commands/graph.js";
import { id } from "./commands/id.js";
import { newPack } from "./commands/new-pack.js";
import { providers } from "./commands/providers.js";
import { reconcile } from "./commands/reconcile.js";
import { prune } from "./commands/prune.js";
import { rules } from "./commands/rules.js";
import { tidy } from "./commands/tidy.js";
import { COMMON, type Flag } from "./flags.js";
import { help } from "./help.js";
import { Invocation, type Process } from "./invocation.js";
import { environmentFlags, parseArguments } from "./parse-arguments.js";

const COMMANDS: readonly Command[] = [
  check,
  providers,
  id,
  generate,
  tidy,
  reconcile,
  prune,
  explain,
  graph,
  rules,
  newPack,
];

function commandNamed(name: string): Command {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  const nearest =
    name === "import" || name === "plan" ? "check" : nearestAmong(COMMANDS.map((each) => each.name))(name, 2);
  throw new InputError(
    `There is no command ${name}. ${nearest ? `Did you mean ${nearest}?` : "See tfcustoms --help."}`,
  );
}

async function dispatch(args: readonly string[], process: Process): Promise<number> {
  const { words, flags } = parseArguments(args);
  const [first, ...rest] = words;
  const asks = (flag: Flag): boolean => flags.some(({ name }) => name === flag);
  const name = first === "help" ? rest[0] : first;
  const command = name === undefined ? undefined : commandNamed(name);
  if (asks("version")) {
    process.stdout.write(`${manifest.version}\n`);
    return 0;
  }
  const asksForHelp = asks("help") || first === "help";
  if (asksForHelp || !command) {
    process.stdout.write(help(COMMANDS, command));
    return asksForHelp ? 0 : 2;
  }
  const foreign = flags.find((flag) => !flag.ofEngine && ![...COMMON, ...command.flags].includes(flag.name as Flag));
  if (foreign)
    throw new InputError(`${command.name} has no flag --${foreign.name}. See tfcustoms ${command.name} --help.`);
  if (rest.length > command.words) {
    throw new InputError(
      `Too many arguments for \`tfcustoms ${command.usage}\`. An address or ID with spaces needs quotes.`,
    );
  }
  const inherited = environmentFlags(process.env, command === check && rest.length > 0 ? "import" : "plan");
  return command.run(new Invocation(rest, [...inherited, ...flags], process));
}

/** Runs the command, and returns its exit status. Whatever goes wrong is one message, never a stack trace. */
export async function main(args: readonly string[], process: Process): Promise<number> {
  try {
    return await dispatch(args, process);
  } catch (error) {
    const message = isInputError(error)
      ? error.message
      : `This is a bug in tfcustoms; please report it: ${String(error)}`;
    process.stderr.write(formatMessage(`tfcustoms: ${message}`));
    return 2;
  }
}
