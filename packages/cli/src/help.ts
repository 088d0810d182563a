import type { Command } from "./command.js";
import { COMMON, FLAGS, type Flag } from "./flags.js";

function table(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`);
}

function flagTable(flags: readonly Flag[]): string[] {
  return table(
    flags.map((name) => {
      const { value, help: text }: { value?: string; help: string } = FLAGS[name];
      return [value === undefined ? `--${name}` : `--${name} ${value}`, text];
    }),
  );
}

const CLOSING = [
  "",
  "The flags of `terraform import` and `plan` work as Terraform spells them (-var-file=x), and so do",
  "TF_VAR_*, TF_WORKSPACE, TF_DATA_DIR and TF_CLI_ARGS_*.",
  "Exit status: 0 clear; 1 blocked, risky, something left out or a failed run; 2 the job could not be done.",
  "",
];

/** The help of one command, or of all. */
export function help(commands: readonly Command[], command: Command | undefined): string {
  const examples = command?.examples ?? commands.map((each) => each.examples[0] ?? "");
  const opening = command
    ? [`tfcustoms ${command.usage}`, `  ${command.summary}`]
    : [
        "tfcustoms makes `terraform import` work the first time. It reads files, and contacts nothing.",
        "",
        "Commands (each has its own --help):",
        ...table(commands.map(({ usage, summary }) => [usage, summary])),
      ];
  return [
    ...opening,
    "",
    "Examples:",
    ...examples.map((each) => `  ${each}`),
    "",
    ...(command?.notes ? [...command.notes, ""] : []),
    "Flags:",
    ...flagTable([...(command?.flags ?? []), ...COMMON]),
    ...CLOSING,
  ].join("\n");
}
