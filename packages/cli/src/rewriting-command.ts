import { formatJson, formatRewrite, type Rewrite } from "@tfcustoms/core";
import { writeChanges } from "@tfcustoms/core/node";
import type { Command } from "./command.js";
import type { Invocation } from "./invocation.js";
import { openProject, type Project } from "./open-project.js";

/** A command that edits files. */
export interface Rewriter extends Omit<Command, "run"> {
  rewrite(invocation: Invocation, project: Project): Rewrite | Promise<Rewrite>;
}

/** Gives a command `--dry-run`, the writing and the report. It exits with 1 where something is left for a person. */
export function rewritingCommand({ rewrite, ...command }: Rewriter): Command {
  return {
    ...command,
    flags: [...command.flags, "dry-run"],
    async run(invocation) {
      const format = invocation.choice("format", ["text", "json"]) ?? "text";
      const dryRun = invocation.has("dry-run");
      const project = await openProject(invocation);
      const result = await rewrite(invocation, project);
      if (!dryRun) writeChanges(project.directory, result.changes);
      invocation.process.stdout.write(
        format === "json" ? formatJson(result) : formatRewrite(result, { ...invocation.terminal(), dryRun }),
      );
      return result.left.length > 0 ? 1 : 0;
    },
  };
}
