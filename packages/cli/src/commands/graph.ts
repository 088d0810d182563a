import { formatDiagram, formatJson, inspect } from "@tfcustoms/core";
import type { Command } from "../command.js";
import { openProject } from "../open-project.js";

export const graph: Command = {
  name: "graph",
  usage: "graph",
  summary: "draw modules, provider configurations and imports, with the path to each fault (--format mermaid or dot)",
  flags: [],
  words: 0,
  examples: ["tfcustoms graph --format dot | dot -Tsvg > imports.svg", "tfcustoms graph > imports.mmd"],
  async run(invocation) {
    const format = invocation.choice("format", ["mermaid", "dot", "json"]) ?? "mermaid";
    const { files, options } = await openProject(invocation);
    const diagram = inspect(files, options).diagram();
    invocation.process.stdout.write(format === "json" ? formatJson(diagram) : formatDiagram(diagram, format));
    return 0;
  },
};
