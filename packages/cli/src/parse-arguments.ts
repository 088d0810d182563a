import { InputError, nearestAmong, shellWords } from "@tfcustoms/core";
import { ENGINE_SWITCHES, ENGINE_VALUE_FLAGS, FLAGS } from "./flags.js";

const SHORT_FLAGS = new Map([
  ["-h", "--help"],
  ["-help", "--help"],
  ["-version", "--version"],
]);

/** One flag as it was given. */
export interface Given {
  readonly name: string;
  readonly value: string;
  /** It has one dash, as the engine spells it. */
  readonly ofEngine: boolean;
  /** How many words that are no flags stand before it. */
  readonly position: number;
}

/** A command line: its words, the first of which is the command, and its flags in order. */
export interface Arguments {
  readonly words: readonly string[];
  readonly flags: readonly Given[];
}

function unknownFlag(dashes: string, name: string): InputError {
  const nearest = nearestAmong(Object.keys(FLAGS))(name, 2);
  return new InputError(
    `There is no flag ${dashes}${name}. ${nearest ? `Did you mean --${nearest}?` : "See tfcustoms --help."}`,
  );
}

/** Reads our flags, with two dashes, and the engine's. Go takes those with either number of dashes. */
export function parseArguments(args: readonly string[]): Arguments {
  const words: string[] = [];
  const flags: Given[] = [];
  const queue = args.map((each) => SHORT_FLAGS.get(each) ?? each);
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    if (word === "--") return { words: [...words, ...queue], flags };
    const [, dashes, name = "", attached] = /^(--?)([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const own = dashes === "--" && Object.hasOwn(FLAGS, name) ? FLAGS[name as keyof typeof FLAGS] : undefined;
    const isKnown = own !== undefined || ENGINE_VALUE_FLAGS.has(name) || ENGINE_SWITCHES.has(name);
    // After the address, the engine takes anything for the ID.
    const isId = !isKnown && dashes === "-" && words[0] === "check" && words.length === 2;
    if (dashes === undefined || isId) {
      words.push(word);
      continue;
    }
    if (!isKnown) throw unknownFlag(dashes, name);
    const takesValue = own ? "value" in own : ENGINE_VALUE_FLAGS.has(name);
    // The engine's own switches take =true and =false.
    if (own && !takesValue && attached !== undefined) throw new InputError(`--${name} takes no value.`);
    const value = attached ?? (takesValue ? queue.shift() : "");
    if (value === undefined || (attached === undefined && value.startsWith("--")))
      throw new InputError(`${dashes}${name} needs a value.`);
    flags.push({ name, value, ofEngine: !own, position: words.length });
  }
  return { words, flags };
}

/** The flags that `TF_CLI_ARGS` and `TF_CLI_ARGS_command` put before the others. The general ones win. */
export function environmentFlags(
  env: Readonly<Record<string, string | undefined>>,
  command: "import" | "plan",
): Given[] {
  return [`TF_CLI_ARGS_${command}`, "TF_CLI_ARGS"].flatMap((variable) => {
    const words = shellWords(env[variable] ?? "");
    try {
      return parseArguments(words)
        .flags.map((flag) => ({ ...flag, ofEngine: true }))
        .filter(({ name }) => ENGINE_VALUE_FLAGS.has(name) || ENGINE_SWITCHES.has(name));
    } catch (error) {
      throw new InputError(`${variable}: ${(error as Error).message}`);
    }
  });
}
