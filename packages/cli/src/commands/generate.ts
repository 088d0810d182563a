import path from "node:path";
import { formatGenerated, formatJson, InputError, inspect, SHELLS } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { outputFiles, writeOutputFiles } from "../generated-files.js";
import { idOptions } from "../id-options.js";
import { openProject } from "../open-project.js";

export const generate: Command = {
  name: "generate",
  usage: "generate [ADDRESS…]",
  summary: "write import blocks, or commands in an order that works, for what is not in state",
  flags: ["out", "ids", "from-state", "from-root", "map", "removed-out", "commands", "shell"],
  words: Infinity,
  examples: [
    "tfcustoms generate --out imports.tf",
    "tfcustoms generate module.network --ids ids.json",
    "tfcustoms generate --from-state old.tfstate --from-root ../old --map module.net=module.network",
    "tfcustoms generate --commands --shell pwsh",
  ],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const project = await openProject(invocation);
    for (const flag of ["removed-out", "from-root"] as const) {
      if (invocation.has(flag) && !invocation.has("from-state"))
        throw new InputError(`--${flag} goes with --from-state.`);
    }
    const files = outputFiles(invocation, project.directory);
    const generated = inspect(project.files, project.options).generate({
      ...(await idOptions(invocation, project)),
      fromRoot: invocation.last("from-root"),
      commands: invocation.has("commands"),
      shell: invocation.choice("shell", SHELLS) ?? project.settings.shell,
      chdir: path.relative(invocation.process.cwd, project.directory) || ".",
      stateFile: invocation.ofEngine("state").at(-1),
    });
    writeOutputFiles(files, generated);

    const { stdout, stderr } = invocation.process;
    if (format === "json") stdout.write(formatJson(generated));
    else {
      const isPrinted = files.imports === undefined && generated.text !== "";
      if (isPrinted) stdout.write(generated.text);
      const summary = formatGenerated(generated, {
        ...invocation.terminal(stderr),
        removedIn: invocation.last("removed-out"),
      });
      stderr.write(isPrinted && stdout.isTTY ? `\n${summary}` : summary);
    }
    return generated.complete && generated.verdict === "clear" ? 0 : 1;
  },
};
