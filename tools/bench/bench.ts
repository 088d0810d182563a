// Times the product as it is installed from its tarball, and writes the tables of docs/speed.md. That page gives the method.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { estate, importFiles, terragruntUnits } from "./inputs.js";
import { install, pack } from "./install.js";
import { isInstalled, median, peakMemory, race, time, versionOf, type Process } from "./measure.js";
import { reader, SCENARIOS, type Scenario } from "./scenarios.js";
import type { Input } from "./write-input.js";

const { values: flags } = parseArgs({
  options: {
    node: { type: "string", multiple: true, default: [] },
    only: { type: "string" },
    repository: { type: "string" },
    runs: { type: "string", default: "3" },
    tarball: { type: "string" },
  },
});
const PAGE = new URL("../../docs/speed.md", import.meta.url);
const NODES = [process.execPath, ...flags.node];

/** How often a long job is timed. A short one varies more, and costs less to repeat. */
const RUNS = Number(flags.runs);
const SHORT_RUNS = 7 * RUNS;
if (!Number.isInteger(RUNS) || RUNS < 1) throw new Error("--runs takes a whole number from 1.");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tfcustoms-bench-"));
process.on("exit", () => {
  fs.rmSync(scratch, { recursive: true });
});
const emptyFolder = (): string => fs.mkdtempSync(path.join(scratch, "folder-"));
const installed = await install(path.resolve(flags.tarball ?? pack(emptyFolder())), emptyFolder());
const made = new Map<Input, Map<number, string>>();

function folderOf(input: Input, size: number): string {
  const bySize = made.get(input) ?? new Map<number, string>();
  const directory = bySize.get(size) ?? emptyFolder();
  if (!bySize.has(size)) input(directory, size);
  made.set(input, bySize.set(size, directory));
  return directory;
}

const ours = (command: string, node = process.execPath): Process => ({
  words: [node, installed.command, ...command.split(" ")],
  statuses: [0, 1],
});
const tflint = (...args: string[]): Process => ({ words: ["tflint", ...args], statuses: [0, 1, 2] });
const terraform = (command: string): Process => ({ words: ["terraform", command], statuses: [0] });
const TERRAGRUNT: Process = { words: ["terragrunt", "hcl", "validate"], statuses: [0, 1] };
const megabytes = (value: number): string => `${value.toFixed(0)} MB`;
const seconds = (value: number): string => `${value.toPrecision(value < 0.1 ? 2 : 3)} s`;
const versus = (theirs: number | undefined, own: number): string =>
  theirs === undefined ? "not run" : `${seconds(theirs)} (${(theirs / own).toFixed(1)}x)`;

function row(...cells: string[]): string {
  const line = `| ${cells.join(" | ")} |`;
  console.log(line);
  return line;
}

/** `init` is quadratic in import blocks too, so they are out of the way while it runs. */
function initialise(directory: string): void {
  const files = importFiles(directory);
  for (const file of files) fs.renameSync(file, `${file}.off`);
  time(terraform("init"), directory);
  for (const file of files) fs.renameSync(`${file}.off`, file);
}

/** One input on which the command races another tool. */
interface Contest {
  readonly name: string;
  readonly directory: string;
  readonly command: string;
  readonly peer: Process;
  readonly runs: number;
  /** The time of `terraform validate`, which is too slow to take turns with the others. */
  readonly validate?: number | undefined;
}

/** A row for each Node. */
function contestRows({ name, directory, command, peer, runs, validate }: Contest): string[] {
  const own = NODES.map((node) => ours(command, node));
  const memory = own.map((each) => peakMemory(each, directory));
  const times = race(isInstalled(peer.words[0]) ? [...own, peer] : own, directory, runs);
  return NODES.map((node, index) => {
    const taken = times[index] ?? NaN;
    const theirs = `${peer.words[0]}: ${versus(times[NODES.length], taken)}`;
    return row(name, versionOf(node), seconds(taken), theirs, versus(validate, taken), megabytes(memory[index] ?? NaN));
  });
}

function estateRows(size: number): string[] {
  const directory = folderOf(estate, size);
  const validates = isInstalled("terraform") && size <= 1000;
  if (validates) initialise(directory);
  return contestRows({
    name: `${size.toLocaleString("en")} instances`,
    directory,
    command: "check",
    peer: tflint(),
    runs: size > 1000 ? RUNS : SHORT_RUNS,
    validate: validates ? race([terraform("validate")], directory, RUNS)[0] : undefined,
  });
}

const recursiveRows = (name: string, directory: string, peer: Process): string[] =>
  contestRows({ name, directory, command: "check --recursive", peer, runs: RUNS });

function scenarioRow({ input, unit, sizes, command, library: job }: Scenario): string {
  const { library, disk } = installed;
  const memory = megabytes(peakMemory(ours(command), folderOf(input, sizes[1])));
  const [small, large] = sizes.map((size) => {
    const directory = folderOf(input, size);
    const inProcess = Array.from({ length: RUNS }, () => {
      const start = performance.now();
      job((options) => library.inspect(disk(directory), options), library, reader(directory));
      return (performance.now() - start) / 1000;
    });
    return { command: race([ours(command)], directory, RUNS)[0] ?? NaN, library: median(inProcess) };
  });
  if (!small || !large) throw new Error("A scenario has two sizes.");
  const pair = (way: "command" | "library"): string =>
    `${seconds(small[way])} → ${seconds(large[way])} (${(large[way] / small[way]).toFixed(1)}x)`;
  return row(
    `\`${command}\``,
    `${sizes.map((size) => size.toLocaleString("en")).join(" → ")} ${unit}`,
    pair("command"),
    pair("library"),
    memory,
  );
}

const peerTable = (): string[] => [
  row("input", "Node", "`tfcustoms check`", "peer", "`terraform validate`", "our peak memory"),
  row("---", "---", "--:", "--:", "--:", "--:"),
  ...[100, 1000, 10_000].flatMap(estateRows),
  ...(isInstalled("terragrunt")
    ? recursiveRows("500 Terragrunt units", folderOf(terragruntUnits, 500), TERRAGRUNT)
    : []),
  ...(flags.repository === undefined
    ? []
    : recursiveRows(path.basename(flags.repository), path.resolve(flags.repository), tflint("--recursive"))),
];

const scalingTable = (scenarios: readonly Scenario[]): string[] => [
  row("job", "input", "command", "library", "peak memory"),
  row("---", "---", "--:", "--:", "--:"),
  ...scenarios.map(scenarioRow),
];

function writePage(): void {
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? "a processor"}, ${os.type()}`;
  const tarball = `${(installed.tarballBytes / 1e6).toFixed(1)} MB`;
  const measured = [
    `Measured on ${machine}, with \`--runs ${RUNS}\`. The tarball is ${tarball}.`,
    peerTable().join("\n"),
    `Each job at two sizes, on Node ${process.versions.node}:`,
    scalingTable(SCENARIOS).join("\n"),
  ];
  const page = fs.readFileSync(PAGE, "utf8");
  const replace = (_: string, start: string, end: string): string => [start, ...measured, end].join("\n\n");
  fs.writeFileSync(PAGE, page.replace(/(<!-- measured -->)[^]*(<!-- end -->)/, replace));
}

const { only } = flags;
if (only === undefined) writePage();
else if (only === "peers") peerTable();
else scalingTable(SCENARIOS.filter(({ command, unit }) => `${command} ${unit}`.includes(only)));
