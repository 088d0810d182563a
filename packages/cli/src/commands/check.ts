import {
  FAIL_ON,
  fixReport,
  formatDiff,
  formatLeft,
  formatMessage,
  formatReport,
  InputError,
  inspect,
  type Report,
} from "@tfcustoms/core";
import { writeChanges } from "@tfcustoms/core/node";
import type { Command } from "../command.js";
import { FINDING_FORMATS, formatFindings } from "../format-findings.js";
import type { Invocation } from "../invocation.js";
import { openProject, type Project } from "../open-project.js";

const CLEAR_LINE = "\r\x1b[K";

function checkAll({ process: { stderr } }: Invocation, { files, options, settings }: Project): Report {
  const onProgress = (root: string, done: number, total: number): void => {
    const line = formatMessage(`${done + 1}/${total} ${root}`).trimEnd();
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  };
  try {
    return inspect(files, options).checkAll({ exclude: settings.exclude, ...(stderr.isTTY && { onProgress }) });
  } finally {
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}

function runCheck(invocation: Invocation, project: Project): Report {
  if (invocation.has("recursive")) return checkAll(invocation, project);
  const inspection = inspect(project.files, project.options);
  const [address, id] = invocation.words;
  if (address === undefined || id === undefined) {
    return inspection.check({
      generateConfigOut: invocation.last("generate-config-out"),
      targets: invocation.ofEngine("target"),
    });
  }
  // The first word is the command's name, and the second the address.
  const misplacedFlags = invocation.flags
    .filter(({ ofEngine, position }) => ofEngine && position > 1)
    .map(({ name }) => `-${name}`);
  return inspection.check({ address, id, provider: invocation.last("provider"), misplacedFlags });
}

function validate(invocation: Invocation): void {
  const { words } = invocation;
  if (words.length === 1)
    throw new InputError("check takes both ADDRESS and ID, or neither. To check a folder, use --chdir DIR.");
  const [ofBlocks] = (["recursive", "fix", "generate-config-out"] as const).filter((flag) => invocation.has(flag));
  if (words.length > 0 && ofBlocks)
    throw new InputError(`--${ofBlocks} is for import blocks, and does not go with ADDRESS ID.`);
  if (invocation.has("dry-run") && !invocation.has("fix")) throw new InputError("--dry-run goes with --fix.");
}

export const check: Command = {
  name: "check",
  usage: "check [ADDRESS ID]",
  summary: "check the import blocks as a plan will meet them, or one `terraform import ADDRESS ID`",
  flags: ["recursive", "fix", "dry-run", "fail-on", "generate-config-out", "provider"],
  words: 2,
  examples: [
    "tfcustoms check",
    `tfcustoms check -var-file=prod.tfvars 'aws_iam_user.bot["ci"]' ci`,
    "terraform state pull | tfcustoms check --state -",
    "terraform show -json tfplan | tfcustoms check --plan -",
    "tfcustoms check --recursive --format github",
    "tfcustoms check --fix --dry-run",
  ],
  async run(invocation) {
    validate(invocation);
    const format = invocation.choice("format", FINDING_FORMATS) ?? "text";
    const opened = await openProject(invocation);
    const project = { ...opened, options: { ...opened.options, cache: new Map() } };
    const failOn = invocation.choice("fail-on", FAIL_ON) ?? project.settings.failOn ?? "risky";
    const { stdout, stderr } = invocation.process;

    let report = runCheck(invocation, project);
    if (invocation.has("fix")) {
      const isDry = invocation.has("dry-run");
      const { changes, left } = fixReport(project.files, report);
      if (!isDry) writeChanges(project.directory, changes);
      const output = format === "text" ? stdout : stderr;
      if (changes.length > 0) output.write(`${formatDiff(changes, invocation.terminal(output))}\n`);
      if (left.length > 0) output.write(`${formatLeft(left, invocation.terminal(output))}\n`);
      if (changes.length > 0 && !isDry) report = runCheck(invocation, project);
    }
    stdout.write(
      format === "text"
        ? formatReport(report, { ...invocation.terminal(), directory: invocation.last("chdir") })
        : formatFindings(format, report, project),
    );

    if (report.failures.length > 0) return 2;
    const fails =
      report.verdict === "blocked" ||
      (failOn !== "blocked" && report.verdict === "risky") ||
      (failOn === "unchecked" && !report.complete);
    return fails ? 1 : 0;
  },
};
