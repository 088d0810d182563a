import { InputError, type IdsOptions } from "@tfcustoms/core";
import type { Invocation } from "./invocation.js";
import type { Project } from "./open-project.js";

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
  return {
    addresses: invocation.words,
    fromState: await project.read("from-state"),
    map: Object.fromEntries(map),
    answers: await project.read("ids"),
  };
}
