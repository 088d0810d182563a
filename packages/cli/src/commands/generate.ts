import path from "node:path";
import { formatGenerated, formatJson, InputError, inspect, quoteCommand, SHELLS } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { COMMON, FLAGS } from "../flags.js";
import { outputFiles, requireUnshared, writeOutputFiles } from "../generated-files.js";
import { answersPath, idOptions } from "../id-options.js";
import type { Invocation } from "../invocation.js";
import { openProject } from "../open-project.js";

/** The command as it was given. The value of a `--var` may be a secret, so a placeholder stands for it. */
function wordsOf(invocation: Invocation): string[] {
  const flags = [...COMMON, ...generate.flags].flatMap((flag) =>
    invocation.all(flag).flatMap((value) => {
      if (flag === "var") return ["--var", value.replace(/=.*/s, "=VALUE")];
      return "value" in FLAGS[flag] ? [`--${flag}`, value] : [`--${flag}`];
    }),
  );
  return ["tfcustoms", "generate", ...invocation.words, ...flags];
}

export const generate: Command = {
  name: "generate",
  usage: "generate [ADDRESS…]",
  summary: "write import blocks, or commands in an order that works, for what is not in state",
  flags: ["out", "ids", "script", "from-state", "from-root", "map", "removed-out", "commands", "shell"],
  words: Infinity,
  examples: [
    "tfcustoms generate --out imports.tf",
    "tfcustoms generate module.network --ids ids.json",
    "tfcustoms generate --out imports.tf --ids ids.json --script queries.sh",
    "tfcustoms generate --from-state old.tfstate --from-root ../old --map module.net=module.network",
    "tfcustoms generate --commands --shell pwsh",
  ],
  notes: [
    "With no resource blocks, --ids gives checked import blocks for `terraform plan -generate-config-out=FILE`.",
    "To find the objects and their IDs in the first place, see `terraform query` (Terraform 1.14 and later).",
  ],
  async run(invocation) {
    const format = invocation.choice("format", ["text", "json"]);
    const project = await openProject(invocation);
    for (const flag of ["removed-out", "from-root"] as const) {
      if (invocation.has(flag) && !invocation.has("from-state"))
        throw new InputError(`--${flag} goes with --from-state.`);
    }
    const files = outputFiles(invocation, project.directory);
    const shell = invocation.choice("shell", SHELLS) ?? project.settings.shell;
    const script = files.script && path.resolve(files.script);
    const inspection = inspect(project.files, project.options);
    const generated = inspection.generate({
      ...(await idOptions(invocation, project)),
      fromRoot: invocation.last("from-root"),
      commands: invocation.has("commands"),
      shell,
      scriptAnswers:
        script && path.relative(path.dirname(script), answersPath(invocation, project)).replaceAll(path.sep, "/"),
      chdir: path.relative(invocation.process.cwd, project.directory) || ".",
      stateFile: invocation.ofEngine("state").at(-1),
    });
    requireUnshared(files, project.directory, inspection);
    writeOutputFiles(files, generated);

    const { stdout, stderr } = invocation.process;
    if (format === "json") stdout.write(formatJson(generated));
    else {
      const isPrinted = files.imports === undefined && generated.text !== "";
      if (isPrinted) stdout.write(generated.text);
      const summary = formatGenerated(generated, {
        ...invocation.terminal(stderr),
        removedIn: invocation.last("removed-out"),
        runScript: script && quoteCommand(["bash", path.relative(invocation.process.cwd, script)], shell),
        command: wordsOf(invocation),
        shell,
      });
      stderr.write(isPrinted && stdout.isTTY ? `\n${summary}` : summary);
    }
    return generated.complete && generated.verdict === "clear" ? 0 : 1;
  },
};
