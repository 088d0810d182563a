import fs from "node:fs";
import path from "node:path";
import { InputError, inspect, type Document } from "@tfcustoms/core";
import { readDocument } from "@tfcustoms/core/node";
import type { Command } from "../command.js";
import { Invocation, splitPair } from "../invocation.js";
import type { Given } from "../parse-arguments.js";
import { rewritingCommand } from "../rewriting-command.js";

/** Whether a flag is `--state NAME=FILE`. The name of a file that exists may hold an equals sign too. */
function isNamedState({ name, value, ofEngine }: Given, invocation: Invocation): boolean {
  if (name !== "state" || ofEngine || !value.includes("=")) return false;
  return !fs.existsSync(path.resolve(invocation.process.cwd, invocation.last("chdir") ?? ".", value));
}

async function readStates(flags: readonly Given[], directory: string): Promise<Record<string, Document>> {
  const states = new Map<string, Document>();
  for (const { value } of flags) {
    const [name, file] = splitPair("state", value);
    if (states.has(name)) throw new InputError(`--state names ${name} twice.`);
    states.set(name, await readDocument(file, directory));
  }
  return Object.fromEntries(states);
}

const withStates = (named: readonly Given[]): Command =>
  rewritingCommand({
    name: "prune",
    usage: "prune",
    summary: "remove the import blocks whose objects are in state, and their lookups",
    flags: [],
    words: 0,
    examples: [
      "tfcustoms prune --dry-run",
      "terraform state pull | tfcustoms prune --state -",
      "tfcustoms prune --state dev=dev.tfstate --state prod=prod.tfstate",
    ],
    rewrite: async (_, { files, options, directory }) =>
      inspect(files, options).prune({ states: await readStates(named, directory) }),
  });

export const prune: Command = {
  ...withStates([]),
  run(invocation) {
    const { words, flags, process } = invocation;
    const named = flags.filter((flag) => isNamedState(flag, invocation));
    const others = flags.filter((flag) => !named.includes(flag));
    if (others.filter(({ name, ofEngine }) => name === "state" && !ofEngine).length > 1)
      throw new InputError("Several states need a name each: --state NAME=FILE.");
    if (flags.filter(({ value, ofEngine }) => !ofEngine && (value === "-" || value.endsWith("=-"))).length > 1)
      throw new InputError("Only one file can come from standard input.");
    return withStates(named).run(new Invocation(words, others, process));
  },
};
