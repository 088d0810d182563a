import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { awsScenario, USERS } from "./aws-scenario.js";
import { dataScenario } from "./data-scenario.js";
import { sample, type Dice } from "./dice.js";
import { disagreement, predict, type Outcome } from "./outcome.js";
import { RealEngine } from "./real-engine.js";
import type { Scenario } from "./scenario.js";
import { startSharedProvider } from "./shared-provider.js";
import { shrink } from "./shrink.js";

const USAGE = `usage: tsx tools/differential/run.ts [--seed N] [--count N] [--aws PROVIDER_BINARY] [--cache FILE] [--keep FILE] ENGINE_BINARY...

  --aws    test provider configurations against the mock at AWS_ENDPOINT_URL, in place of terraform_data
  --cache  remember what the engines did, so that a seed is run only once
  --keep   shrink the first disagreement of each kind, and append it to FILE as a line of JSON`;

const text = { type: "string" } as const;
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seed: text, count: text, aws: text, cache: text, keep: text },
});
const seed = Number(values.seed ?? Date.now() % 1_000_000);
const count = Number(values.count ?? 500);
if (positionals.length === 0 || !Number.isInteger(seed) || !Number.isInteger(count)) {
  console.error(USAGE);
  process.exit(2);
}

const cached = values.cache && existsSync(values.cache) ? readFileSync(values.cache, "utf8").trim().split("\n") : [];
const outcomes = new Map(cached.map((line) => JSON.parse(line) as [string, Outcome]));

function observe(engine: RealEngine, scenario: Scenario): Outcome {
  const key = createHash("sha256")
    .update(JSON.stringify([engine.name, scenario]))
    .digest("base64");
  let outcome = outcomes.get(key);
  if (!outcome) {
    outcome = engine.observe(scenario);
    outcomes.set(key, outcome);
    if (values.cache) appendFileSync(values.cache, `${JSON.stringify([key, outcome])}\n`);
  }
  return outcome;
}

function keep(engine: RealEngine, scenario: Scenario, kind: string, file: string): void {
  const { error } = observe(engine, scenario);
  const { verdict, findings, imports } = predict(scenario, engine.name);
  const small = shrink(scenario, (each) => {
    const report = predict(each, engine.name);
    if (
      report.imports.length < Math.min(imports.length, 1) ||
      report.verdict !== verdict ||
      report.findings.length > findings.length
    )
      return false;
    const outcome = observe(engine, each);
    return outcome.error === error && disagreement(report, outcome) === kind;
  });
  const record = { title: kind, engine: engine.name, scenario: small, outcome: observe(engine, small) };
  appendFileSync(file, `${JSON.stringify(record)}\n`);
}

function compare(engine: RealEngine, scenarios: readonly Scenario[]): void {
  const kinds = new Map<string, number>();
  let agreed = 0;
  let importing = 0;
  for (const scenario of scenarios) {
    const outcome = observe(engine, scenario);
    if (Object.keys(outcome.imported).length > 0) importing++;
    const kind = disagreement(predict(scenario, engine.name), outcome);
    if (kind === undefined) {
      agreed++;
      continue;
    }
    const label = `${scenario.command ? "command" : "block"}, ${kind}`;
    if (values.keep && !kinds.has(label)) keep(engine, scenario, kind, values.keep);
    kinds.set(label, (kinds.get(label) ?? 0) + 1);
    process.exitCode = 1;
  }
  console.log(`${engine.name}, seed ${seed}: agrees on ${agreed} of ${count}; ${importing} import something`);
  for (const [label, times] of kinds) console.log(`  ${times} × ${label}`);
}

const provider = values.aws === undefined ? undefined : await startSharedProvider(values.aws, USERS);
try {
  for (const [index, binary] of positionals.entries()) {
    const engine = new RealEngine(binary, provider?.environment);
    const host = engine.name.startsWith("opentofu") ? "registry.opentofu.org" : "registry.terraform.io";
    const isModern = !/^terraform@1\.[0-6]\./.test(engine.name);
    const make = (dice: Dice): Scenario => (provider ? awsScenario(dice, host) : dataScenario(dice, isModern));
    compare(engine, sample(make, seed + index, count));
  }
} finally {
  provider?.stop();
}
