// Times the built product, and writes the tables of docs/speed.md. That page gives the method.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import type * as Library from "../../src/index.js";
import type * as NodeEntry from "../../src/node.js";
import { estate, importFiles, type Input } from "./inputs.js";
import { isInstalled, median, peakMemory, race, TFCUSTOMS, time, type Process } from "./measure.js";
import { reader, SCENARIOS, type Scenario } from "./scenarios.js";

const { values: flags } = parseArgs({ options: { repository: { type: "string" }, only: { type: "string" } } });
const PAGE = new URL("../../docs/speed.md", import.meta.url);
const library = (await import(new URL("../../dist/index.js", import.meta.url).href)) as typeof Library;
const { disk } = (await import(new URL("../../dist/node.js", import.meta.url).href)) as typeof NodeEntry;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tfcustoms-bench-"));
const made = new Map<Input, Map<number, string>>();

function folderOf(input: Input, size: number): string {
  const bySize = made.get(input) ?? new Map<number, string>();
  const directory = bySize.get(size) ?? fs.mkdtempSync(path.join(scratch, "input-"));
  if (!bySize.has(size)) input(directory, size);
  made.set(input, bySize.set(size, directory));
  return directory;
}

const ours = (command: string): Process => ({ words: [TFCUSTOMS, ...command.split(" ")], statuses: [0, 1] });
const tflint = (...args: string[]): Process => ({ words: ["tflint", ...args], statuses: [0, 1, 2] });
const terraform = (command: string): Process => ({ words: ["terraform", command], statuses: [0] });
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

function peerRow(size: number): string {
  const directory = folderOf(estate, size);
  const hasTerraform = isInstalled("terraform");
  if (hasTerraform) initialise(directory);
  const [own = NaN, linter] = race(
    [ours("check"), ...(isInstalled("tflint") ? [tflint()] : [])],
    directory,
    size > 1000 ? 3 : 21,
  );
  const [validate] = hasTerraform && size <= 1000 ? race([terraform("validate")], directory, 3) : [];
  return row(
    size.toLocaleString("en"),
    seconds(own),
    versus(linter, own),
    versus(validate, own),
    `${peakMemory(["check"], directory).toFixed(0)} MB`,
  );
}

function repositoryRow(directory: string): string {
  const [own = NaN, linter] = race(
    [ours("check --recursive"), ...(isInstalled("tflint") ? [tflint("--recursive")] : [])],
    directory,
    3,
  );
  return row(
    `${path.basename(directory)}, \`--recursive\``,
    seconds(own),
    versus(linter, own),
    "not run",
    `${peakMemory(["check", "--recursive"], directory).toFixed(0)} MB`,
  );
}

function scenarioRow({ input, unit, sizes, command, library: job }: Scenario): string {
  const [small, large] = sizes.map((size) => {
    const directory = folderOf(input, size);
    const inProcess = Array.from({ length: 3 }, () => {
      const start = performance.now();
      job((options) => library.inspect(disk(directory), options), library, reader(directory));
      return (performance.now() - start) / 1000;
    });
    return { directory, command: race([ours(command)], directory, 3)[0] ?? NaN, library: median(inProcess) };
  });
  if (!small || !large) throw new Error("A scenario has two sizes.");
  const pair = (way: "command" | "library"): string =>
    `${seconds(small[way])} → ${seconds(large[way])} (${(large[way] / small[way]).toFixed(1)}x)`;
  const memory = `${peakMemory(command.split(" "), large.directory).toFixed(0)} MB`;
  return row(
    `\`${command}\``,
    `${sizes.map((size) => size.toLocaleString("en")).join(" → ")} ${unit}`,
    pair("command"),
    pair("library"),
    memory,
  );
}

const peerTable = (): string[] => [
  row("instances", "`tfcustoms check`", "tflint", "`terraform validate`", "our peak memory"),
  row("---", "--:", "--:", "--:", "--:"),
  ...[100, 1000, 10_000].map(peerRow),
  ...(flags.repository === undefined ? [] : [repositoryRow(path.resolve(flags.repository))]),
];

const scalingTable = (scenarios: readonly Scenario[]): string[] => [
  row("job", "input", "command", "library", "peak memory"),
  row("---", "---", "--:", "--:", "--:"),
  ...scenarios.map(scenarioRow),
];

try {
  const { only } = flags;
  if (only === "peers") peerTable();
  else if (only !== undefined)
    scalingTable(SCENARIOS.filter(({ command, unit }) => `${command} ${unit}`.includes(only)));
  else {
    const machine = `Measured on ${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? "a processor"}, ${os.type()}, Node ${process.versions.node}.`;
    const tables = [machine, "", ...peerTable(), "", ...scalingTable(SCENARIOS)].join("\n");
    fs.writeFileSync(
      PAGE,
      fs
        .readFileSync(PAGE, "utf8")
        .replace(
          /(<!-- measured -->)[^]*(<!-- end -->)/,
          (_, start: string, end: string) => `${start}\n\n${tables}\n\n${end}`,
        ),
    );
  }
} finally {
  fs.rmSync(scratch, { recursive: true });
}
