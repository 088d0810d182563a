import fs from "node:fs";
import path from "node:path";
import { InputError, type IdsOptions } from "@tfcustoms/core";
import type { Invocation } from "./invocation.js";
import type { Project } from "./open-project.js";

/** The file that the script of queries fills. */
export function answersPath(invocation: Invocation, { directory }: Project): string {
  const file = invocation.last("ids") ?? "ids.json";
  if (file === "-")
    throw new InputError("--script adds its answers to the file of --ids, which cannot be standard input.");
  return path.resolve(directory, file);
}

/** The options that `id` and `generate` share. */
export async function idOptions(invocation: Invocation, project: Project): Promise<IdsOptions> {
  if (invocation.has("map") && !invocation.has("from-state")) throw new InputError("--map goes with --from-state.");
  const map = invocation.all("map").map((pair): [string, string] => {
    // A key may hold an equals sign, within quotes.
    const [, from, to] = /^((?:[^="]|"(?:[^"\\]|\\.)*")*)=(.*)$/s.exec(pair) ?? [];
    if (from === undefined || to === undefined)
      throw new InputError("--map takes OLD=NEW, such as module.network=module.vpc.");
    return [from, to];
  });
  // The script of queries makes the file.
  const isYetToBeMade = invocation.has("script") && !fs.existsSync(answersPath(invocation, project));
  return {
    addresses: invocation.words,
    fromState: await project.read("from-state"),
    map: Object.fromEntries(map),
    answers: isYetToBeMade ? undefined : await project.read("ids"),
  };
}
