import { inspect, memory, type Report } from "../../src/index.js";
import { filesOf, type Scenario } from "./scenario.js";

/** What an engine did with a scenario. */
export interface Outcome {
  /** The heading of the first error, where the run stopped. */
  readonly error?: string | undefined;
  /** The ID and the provider configuration of each address that was imported. */
  readonly imported: Readonly<Record<string, { readonly id: string; readonly provider: string }>>;
}

/** What tfcustoms says of a scenario. */
export function predict(scenario: Scenario, engine: string): Report {
  return inspect(memory(filesOf(scenario)), { engine, input: false, env: { AWS_REGION: "us-east-1" } }).check(
    scenario.command,
  );
}

/** How a report differs from what the engine did, in words that are the same for the same kind of fault. */
export function disagreement(report: Report, { error, imported }: Outcome): string | undefined {
  const [failure] = report.failures;
  if (failure) return `a rule threw: ${failure.message}`;
  const rule = report.findings[0]?.rule ?? "";
  if (error !== undefined) return report.verdict === "blocked" ? undefined : `missed: ${error.replace(/:.*/, "")}`;
  const expected = report.imports.filter(({ verdict, managed }) => verdict !== "blocked" && !managed);
  // A block is meant to be skipped once its address is in state. The command is not.
  const skipped = report.imports.filter(({ address, managed, file }) => !(managed && file) && !(address in imported));
  if (expected.some(({ address }) => !(address in imported))) return "missed: nothing is imported";
  if (Object.keys(imported).some((address) => !expected.some((each) => each.address === address))) {
    return report.verdict === "blocked" ? `false alarm: ${rule}` : "an import is not foreseen";
  }
  if (report.verdict === "blocked" && skipped.length === 0) return `false alarm: ${rule}`;
  for (const [address, { id, provider }] of Object.entries(imported)) {
    // A secret ID is null. Where several blocks name one address, the engine keeps any of them.
    const entries = expected.filter((each) => each.address === address);
    if (!entries.some((each) => each.id === null || each.id === id)) return "another ID";
    if (!entries.some((each) => each.provider === provider)) return "another provider";
  }
  const [gap] = report.unchecked;
  return gap && `unchecked: ${gap.rule}`;
}
