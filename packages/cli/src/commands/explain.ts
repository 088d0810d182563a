import { formatExplanation, InputError, inspect, type Explanation, type Findings } from "@tfcustoms/core";
import { readDocument } from "@tfcustoms/core/node";
import type { Command } from "../command.js";
import { FINDING_FORMATS, formatFindings } from "../format-findings.js";
import { openProject } from "../open-project.js";

/** A pipeline's formats have one list of findings, and one of what was left open. */
const forPipeline = ({ findings, next, unrecognised, failures }: Explanation): Findings => ({
  findings: [...findings, ...next],
  failures,
  unchecked: unrecognised.map(({ heading, logLine }) => ({
    rule: "explain",
    message: `The error on line ${logLine} of the log is not recognised: ${heading}`,
  })),
});

/** `tfcustoms explain`. */
export const explain: Command = {
  name: "explain",
  usage: "explain [LOG]",
  summary: "say why a run failed, from its output in a file or on standard input",
  flags: [],
  words: 1,
  examples: ["terraform plan 2>&1 | tfcustoms explain", "tfcustoms explain --chdir envs/prod ../../ci.log"],
  async run(invocation) {
    const format = invocation.choice("format", FINDING_FORMATS) ?? "text";
    const [file = "-"] = invocation.words;
    if (file === "-" && invocation.process.stdinIsTerminal()) {
      throw new InputError("explain needs a log: name a file, or run `terraform plan 2>&1 | tfcustoms explain`.");
    }
    if (file === "-" && invocation.flags.some(({ value, ofEngine }) => value === "-" && !ofEngine)) {
      throw new InputError("Only one file can come from standard input. Name the log's file.");
    }
    const project = await openProject(invocation);
    const explanation = inspect(project.files, project.options).explain(await readDocument(file, project.directory));
    invocation.process.stdout.write(
      format === "text"
        ? formatExplanation(explanation, invocation.terminal())
        : formatFindings(format, format === "json" ? explanation : forPipeline(explanation), project),
    );
    return explanation.failures.length > 0 ? 2 : Number(explanation.failed);
  },
};
