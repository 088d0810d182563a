import { spawnSync } from "node:child_process";

/** A program, its arguments, and the exit statuses that mean it did its job. */
export interface Process {
  readonly words: readonly [string, ...string[]];
  readonly statuses: readonly number[];
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Runs a whole process with its output discarded, and gives its wall time in seconds. */
export function time({ words: [program, ...args], statuses }: Process, cwd: string): number {
  const start = performance.now();
  const { status } = spawnSync(program, args, { cwd, stdio: "ignore" });
  if (status === null || !statuses.includes(status))
    throw new Error(`${program} ${args.join(" ")} in ${cwd} ended with ${String(status)}`);
  return (performance.now() - start) / 1000;
}

/** The median time of each process. They take turns, so that a change of load hits all alike. */
export function race(processes: readonly Process[], cwd: string, runs: number): number[] {
  const rounds = Array.from({ length: runs }, () => processes.map((each) => time(each, cwd)));
  return processes.map((_, index) => median(rounds.map((round) => round[index] ?? NaN)));
}

/** Linux starts a child's `maxRSS` at its parent's size, so there the kernel's own figure for the child is read. */
const REPORT_PEAK = `import fs from "node:fs";
const own = () => /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1];
process.on("exit", () => fs.writeSync(3, String(process.platform === "linux" ? own() : process.resourceUsage().maxRSS)));`;

/** A Node program's peak resident memory in megabytes. */
export function peakMemory({ words: [node, ...args] }: Process, cwd: string): number {
  const report = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const { output } = spawnSync(node, ["--import", report, ...args], {
    cwd,
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  return Number(String(output[3])) / 1024;
}

export const isInstalled = (program: string): boolean =>
  spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;

export const versionOf = (node: string): string =>
  spawnSync(node, ["--print", "process.versions.node"], { encoding: "utf8" }).stdout.trim();
