// Brings a pack up to date with a release of its provider. CONTRIBUTING.md describes it.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { satisfies } from "@tfcustoms/core/kit";
import { CACHE, pinnedInput } from "./inputs.js";
import type { PackUpdate, Step } from "./pack-update.js";
import { loadUpdate, ROOT, updatablePacks } from "./repository.js";

const USAGE =
  "usage: npm run update -- PACK [RELEASE] [--only STEP]... [--path INPUT=PATH]... [--origin INPUT=ORIGIN]...";

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", multiple: true, default: [] },
    path: { type: "string", multiple: true, default: [] },
    origin: { type: "string", multiple: true, default: [] },
    // How the command starts itself for one step, with the inputs already checked.
    "run-step": { type: "string" },
  },
});
const [pack = "", release = ""] = positionals;

/** The value that one of these `NAME=VALUE` flags gives a name. */
const valueFor = (name: string, pairs: readonly string[]): string | undefined =>
  pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);

function requireKnown(given: readonly string[], known: readonly string[], what: string): void {
  const stray = given.find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`There is no ${what} "${stray}". There are: ${known.join(", ")}.\n${USAGE}`);
}

async function runStep(step: Step): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const output = await step.run({
    pack,
    release,
    cacheFile: join(CACHE, `${pack}-${release}.jsonl`),
    input(name) {
      const path = valueFor(name, flags.path);
      if (path === undefined)
        throw new Error(`The step ${step.name} reads the input ${name}, and does not list it in needs.`);
      return path;
    },
  });
  for (const [path, text] of Object.entries(output)) {
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), text);
  }
}

function isWanted({ name, needs = [], releases }: Step): boolean {
  if (flags.only.length > 0 && !flags.only.includes(name)) return false;
  if (release === "") return needs.length === 0;
  if (typeof releases === "function") return releases(release);
  return releases === undefined || satisfies(release, releases);
}

async function runAll({ inputs, steps }: PackUpdate): Promise<void> {
  const named = [...flags.path, ...flags.origin].map((pair) => pair.split("=", 1)[0] ?? "");
  requireKnown(named, Object.keys(inputs), "input");
  requireKnown(
    flags.only,
    steps.map(({ name }) => name),
    "step",
  );
  if (!/^(\d+\.\d+\.\d+)?$/.test(release)) throw new Error(`"${release}" is not a release such as 6.47.0.\n${USAGE}`);

  const wanted = steps.filter(isWanted);
  const checked: string[] = [];
  for (const [name, input] of Object.entries(inputs)) {
    if (!wanted.some(({ needs }) => needs?.includes(name))) continue;
    const given = valueFor(name, flags.path);
    const path = await pinnedInput(input, {
      manifest: join(ROOT, "tools", pack, "inputs.json"),
      release,
      name,
      // npm runs a script in the root, and says in INIT_CWD where it was called.
      path: given && resolve(process.env.INIT_CWD ?? ".", given),
      origin: valueFor(name, flags.origin),
    });
    checked.push("--path", `${name}=${path}`);
  }
  for (const { name } of wanted) {
    console.error(`${pack}: ${name}`);
    const args = [...process.execArgv, process.argv[1] ?? "", ...positionals, ...checked, "--run-step", name];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0)
      throw new Error(`The step ${name} failed.`);
  }
}

try {
  requireKnown([pack], updatablePacks(), "pack");
  const update = await loadUpdate(pack);
  const step = update.steps.find(({ name }) => name === flags["run-step"]);
  await (step ? runStep(step) : runAll(update));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
