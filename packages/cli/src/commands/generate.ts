import fs from "node:fs";
import path from "node:path";
import { formatGenerated, formatJson, InputError, inspect, SHELLS } from "@tfcustoms/core";
import { writeNewFile } from "@tfcustoms/core/node";
import type { Command } from "../command.js";
import { idOptions } from "../id-options.js";
import { openProject } from "../open-project.js";

export const generate: Command = {
  name: "generate",
  usage: "generate [ADDRESS…]",
  summary: "write import blocks, or commands in an order that works, for what is not in state",
  flags: ["out", "ids", "from-state", "map", "removed-out", "commands", "shell"],
  words: Infinity,
  examples: [
    "tfcustoms generate --out imports.tf",
    "tfcustoms generate module.network --ids ids.json",
    "tfcustoms generate --from-state old.tfstate --map module.net=module.network --removed-out ../old/removed.tf",
    "tfcustoms generate --commands --shell pwsh",
  ],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const project = await openProject(invocation);
    const [out, removedOut] = (["out", "removed-out"] as const).map((flag) => {
      const file = invocation.last(flag);
      return file === undefined || path.isAbsolute(file) ? file : path.join(project.directory, file);
    });
    if (removedOut !== undefined && !invocation.has("from-state"))
      throw new InputError("--removed-out goes with --from-state.");
    // Both are refused before either is written.
    const taken = [out, removedOut].find((file) => file !== undefined && fs.existsSync(file));
    if (taken !== undefined) throw new InputError(`${taken} exists, and is never overwritten. Name another file.`);

    const shell = invocation.choice("shell", SHELLS) ?? project.settings.shell;
    const options = { ...(await idOptions(invocation, project)), commands: invocation.has("commands"), shell };
    let generated = inspect(project.files, project.options).generate(options);
    const { text, oldSide, kind } = generated;
    if (kind === "commands" && out !== undefined && /\.(?:tf|tofu)$/.test(out)) {
      throw new InputError(
        `These imports are commands, and would break the configuration as ${out}. Name a script, or use an engine with import blocks.`,
      );
    }
    if (out !== undefined && text !== "") writeNewFile(out, text);
    if (removedOut !== undefined && oldSide?.hcl) writeNewFile(removedOut, oldSide.hcl);

    const { stdout, stderr } = invocation.process;
    if (format === "json") stdout.write(formatJson(generated));
    else {
      if (out === undefined) stdout.write(text);
      if (removedOut !== undefined && oldSide) generated = { ...generated, oldSide: { ...oldSide, hcl: "" } };
      stderr.write(
        `${out === undefined && text !== "" && stdout.isTTY ? "\n" : ""}${formatGenerated(generated, invocation.terminal(stderr))}`,
      );
    }
    return generated.complete ? 0 : 1;
  },
};
