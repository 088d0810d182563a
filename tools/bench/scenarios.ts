import fs from "node:fs";
import type * as Library from "../../src/index.js";
import * as edited from "./inputs-to-edit.js";
import * as inputs from "./inputs.js";
import type { Input } from "./write-input.js";

type Job = (
  open: (options?: Library.Options) => Library.Inspection,
  library: typeof Library,
  read: (name: string) => Buffer,
) => unknown;

/** One job on one kind of input, at two sizes, through the command and through the library. */
export interface Scenario {
  readonly input: Input;
  /** What the sizes count. */
  readonly unit: string;
  readonly sizes: readonly [small: number, large: number];
  readonly command: string;
  readonly library: Job;
}

export const reader = (directory: string) => (name: string) => fs.readFileSync(`${directory}/${name}`);

const check: Job = (open, { formatReport }) => formatReport(open().check());
const ESTATE = { input: inputs.estate, unit: "instances", sizes: [1000, 10_000] } as const;
const UNIMPORTED = { ...ESTATE, input: inputs.estateWithoutImports };
const FAULTS = { input: inputs.manyFaults, unit: "faults", sizes: [1000, 10_000] } as const;
const RESOURCES = { unit: "resources", sizes: [100, 5000] } as const;
const STATE = { input: inputs.largeState, unit: "MB of state", sizes: [10, 100] } as const;
const explain: Job = (open, _, read) => open().explain(read("run.log"));

export const SCENARIOS: readonly Scenario[] = [
  { ...ESTATE, command: "check --format json", library: (open, { formatJson }) => formatJson(open().check()) },
  { ...ESTATE, command: "providers", library: (open, { formatProviders }) => formatProviders(open().providers()) },
  { ...ESTATE, command: "graph", library: (open, { formatDiagram }) => formatDiagram(open().diagram(), "mermaid") },
  { ...UNIMPORTED, command: "id", library: (open, { formatIds }) => formatIds(open().ids()) },
  { ...UNIMPORTED, command: "generate", library: (open) => open().generate() },
  { ...UNIMPORTED, command: "generate --commands", library: (open) => open().generate({ commands: true }) },
  { input: inputs.manyKeys, unit: "keys of one resource", sizes: [1000, 10_000], command: "check", library: check },
  { ...FAULTS, command: "check", library: check },
  { ...FAULTS, command: "check --format sarif", library: (open, { formatSarif }) => formatSarif(open().check()) },
  { ...FAULTS, command: "check --format github", library: (open, { formatGithub }) => formatGithub(open().check()) },
  {
    ...FAULTS,
    command: "check --format markdown",
    library: (open, { formatMarkdown }) => formatMarkdown(open().check()),
  },
  {
    ...FAULTS,
    command: "graph --format dot",
    library: (open, { formatDiagram }) => formatDiagram(open().diagram(), "dot"),
  },
  {
    input: inputs.terragruntUnits,
    unit: "Terragrunt units",
    sizes: [50, 500],
    command: "check --recursive",
    library: (open) => open().checkAll(),
  },
  { ...ESTATE, input: inputs.azureEstate, unit: "Azure instances", command: "check", library: check },
  {
    input: inputs.twentyEnvironments,
    unit: "imports in 20 environments",
    sizes: [100, 1000],
    command: "check",
    library: check,
  },
  { input: inputs.sharedMap, unit: "modules that share a map", sizes: [500, 5000], command: "check", library: check },
  {
    ...RESOURCES,
    input: edited.driftedResources,
    command: "reconcile --plan plan.json --dry-run",
    library: (open, _, read) => open({ plan: read("plan.json") }).reconcile(),
  },
  {
    ...RESOURCES,
    input: edited.generatedResources,
    command: "tidy generated.tf --dry-run",
    library: (open) => open().tidy({ file: "generated.tf" }),
  },
  { ...RESOURCES, input: edited.finishedImports, command: "prune --dry-run", library: (open) => open().prune() },
  { input: inputs.deepModules, unit: "modules deep", sizes: [15, 150], command: "check", library: check },
  { input: inputs.chainOfLocals, unit: "chained locals", sizes: [5000, 50_000], command: "check", library: check },
  {
    ...STATE,
    command: "check --state old.tfstate",
    library: (open, _, read) => open({ state: read("old.tfstate") }).check(),
  },
  {
    ...STATE,
    command: "generate --from-state old.tfstate",
    library: (open, _, read) => open().generate({ fromState: read("old.tfstate") }),
  },
  {
    input: inputs.largePlan,
    unit: "MB of plan",
    sizes: [10, 100],
    command: "check --plan plan.json",
    library: (open, _, read) => open({ plan: read("plan.json") }).check(),
  },
  { input: inputs.debugLog, unit: "MB of debug log", sizes: [20, 200], command: "explain run.log", library: explain },
  { input: inputs.oneLineLog, unit: "MB in one line", sizes: [1, 10], command: "explain run.log", library: explain },
];
