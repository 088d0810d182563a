import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { main } from "../../packages/cli/src/main.js";
import { objectsIn, RealEngine } from "../differential/real-engine.js";
import { followAdvice } from "./follow-advice.js";
import type { Scenario } from "./scenario.js";

interface PlanEvent {
  type?: string;
  change?: { resource: { addr: string }; action: string };
}

/** One root module with its engine. */
class Root {
  constructor(
    private readonly binary: string,
    private readonly folder: string,
    private readonly workspace = "default",
  ) {}

  /** Applies, and gives each planned change as its action and address. */
  apply(): { action: string; address: string }[] {
    this.run("get");
    const lines = this.run("apply", "-auto-approve", "-json").split("\n");
    return lines.flatMap((line) => {
      const { type, change } = JSON.parse(line.startsWith("{") ? line : "{}") as PlanEvent;
      return type === "planned_change" && change ? { action: change.action, address: change.resource.addr } : [];
    });
  }

  pull(): string {
    return this.run("state", "pull");
  }

  run(...words: string[]): string {
    const env = { ...process.env, TF_INPUT: "0", TF_WORKSPACE: this.workspace };
    return execFileSync(this.binary, words, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
  }
}

const idsIn = (state: string): Map<string, string> =>
  new Map(objectsIn(state).map(([address, { id }]) => [address, id]));

function stateFlags({ state, workspace }: Scenario): string[] {
  if (state === "named") return ["--from-state", "../pulled.tfstate", "--from-root", "../old"];
  if (state === "alone") return ["--from-state", "../pulled.tfstate"];
  return ["--from-state", `../old/${workspace ? `terraform.tfstate.d/${workspace}/` : ""}terraform.tfstate`];
}

async function generate(scenario: Scenario, folder: string, engine: string): Promise<string> {
  let summary = "";
  const output = { write: (text: string) => (summary += text) };
  const maps = scenario.maps.flatMap((map) => ["--map", map]);
  const args = [
    "generate",
    "--chdir",
    "new",
    "--engine",
    engine,
    "--out",
    "imports.tf",
    ...stateFlags(scenario),
    ...maps,
  ];
  const status = await main(args, {
    cwd: folder,
    env: {},
    stdout: output,
    stderr: output,
    stdinIsTerminal: () => true,
  });
  writeFileSync(join(folder, "summary.txt"), summary);
  if (status !== 0) throw new Error(`generate exits ${status}`);
  return summary;
}

/** The advice names `terraform` or `tofu`, which is the old side's binary here. */
function withEngineOnPath(binary: string, folder: string): NodeJS.ProcessEnv {
  const bin = join(folder, "bin");
  mkdirSync(bin);
  for (const name of ["terraform", "tofu"]) symlinkSync(binary, join(bin, name));
  return { ...process.env, PATH: `${bin}:${process.env.PATH ?? ""}` };
}

/**
 * Applies an estate in an empty folder, moves a part by the printed advice, and throws unless every object lives on in
 * exactly one state. It returns whether the advice left an edit to a person.
 */
export async function tryHandover(
  scenario: Scenario,
  folder: string,
  oldBinary: string,
  newBinary: string,
): Promise<boolean> {
  for (const [path, text] of Object.entries(scenario.files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const oldRoot = new Root(oldBinary, join(folder, "old"), scenario.workspace);
  const newRoot = new Root(newBinary, join(folder, "new"));
  oldRoot.apply();
  const pulled = oldRoot.pull();
  writeFileSync(join(folder, "pulled.tfstate"), pulled);

  const summary = await generate(scenario, folder, new RealEngine(newBinary).name);
  const newPlan = newRoot.apply();
  const byHand = followAdvice(summary, folder, withEngineOnPath(oldBinary, folder)) > 0;
  const oldPlan = oldRoot.apply();

  // An import of `terraform_data` reads no input, so the new side sets it. An edit that was not made creates again.
  const harm =
    newPlan.find(({ action }) => !["import", "update"].includes(action)) ??
    oldPlan.find(({ action }) => action !== "remove" && !(byHand && action === "create"));
  if (harm) throw new Error(`a plan has "${harm.action}" for ${harm.address}`);

  const inOld = new Set(idsIn(oldRoot.pull()).values());
  const inNew = idsIn(newRoot.pull());
  for (const [address, id] of idsIn(pulled)) {
    const target = scenario.moving[address];
    const isRight = target === undefined ? inOld.has(id) : inNew.get(target) === id && !inOld.has(id);
    if (!isRight) throw new Error(`the object of ${address} is not where it belongs`);
  }
  return byHand;
}
