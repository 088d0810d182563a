import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import type { Outcome } from "./outcome.js";
import { filesOf, joinAddress, keyText, type Key, type Scenario } from "./scenario.js";

interface StateFile {
  resources: {
    module?: string;
    mode: string;
    type: string;
    name: string;
    provider?: string;
    instances: { index_key?: Key; provider?: string; attributes: { id: string } }[];
  }[];
}

interface PlanEvent {
  change?: { resource: { addr: string }; importing?: object };
  diagnostic?: { severity: string; summary: string };
}

/** The managed objects of a state. */
export function objectsIn(state: string): [address: string, object: Outcome["imported"][string]][] {
  const managed = (JSON.parse(state) as StateFile).resources.filter(({ mode }) => mode === "managed");
  return managed.flatMap(({ module, type, name, provider, instances }) =>
    instances.map((each): [string, Outcome["imported"][string]] => [
      joinAddress(module, type, name + keyText(each.index_key)),
      { id: each.attributes.id, provider: each.provider ?? provider ?? "" },
    ]),
  );
}

/** A plan file is a zip archive. Its member `tfstate` holds the imported objects, each with its provider. */
function priorState(plan: Buffer): string {
  const name = plan.indexOf("tfstate");
  const nameLength = plan.readUInt16LE(name - 4);
  const extraLength = plan.readUInt16LE(name - 2);
  return inflateRawSync(plan.subarray(name + nameLength + extraLength)).toString();
}

/** A Terraform or OpenTofu binary. */
export class RealEngine {
  /** As `--engine` spells it. */
  readonly name: string;

  constructor(
    private readonly binary: string,
    private readonly environment: Readonly<Record<string, string>> = {},
  ) {
    const [, product, version] = /^(\w+) v(\S+)/.exec(this.spawn(tmpdir(), "version").stdout) ?? [];
    if (!product || !version) throw new Error(`${binary} is neither Terraform nor OpenTofu.`);
    this.name = `${product.toLowerCase()}@${version}`;
  }

  /** Runs a scenario in a folder of its own. */
  observe(scenario: Scenario): Outcome {
    const folder = mkdtempSync(join(tmpdir(), "differential-"));
    try {
      for (const [path, text] of Object.entries(filesOf(scenario))) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
      return scenario.command ? this.import(folder, scenario.command) : this.plan(folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  private import(folder: string, { address, id }: NonNullable<Scenario["command"]>): Outcome {
    const read = () => objectsIn(readFileSync(join(folder, "terraform.tfstate"), "utf8"));
    const before = new Map(read());
    const { status, stderr } = this.spawn(folder, "import", "-no-color", "-parallelism=1", address, id);
    const error = status === 0 ? undefined : (/^Error: (.*)/m.exec(stderr)?.[1] ?? "a crash");
    return {
      error,
      imported: Object.fromEntries(read().filter(([at, { id }]) => !before.has(at) && !isAmong(before, id))),
    };
  }

  private plan(folder: string): Outcome {
    const { status, stdout } = this.spawn(folder, "plan", "-json", "-parallelism=1", "-out=plan");
    const events = stdout.split("\n").flatMap((line) => (line.startsWith("{") ? (JSON.parse(line) as PlanEvent) : []));
    if (status !== 0) {
      const error = events.find(({ diagnostic }) => diagnostic?.severity === "error")?.diagnostic?.summary;
      return { error: error ?? "a crash", imported: {} };
    }
    const importing = new Set(events.flatMap(({ change }) => (change?.importing ? change.resource.addr : [])));
    const objects = objectsIn(priorState(readFileSync(join(folder, "plan"))));
    return { imported: Object.fromEntries(objects.filter(([address]) => importing.has(address))) };
  }

  private spawn(cwd: string, ...words: string[]) {
    const env = { ...process.env, TF_INPUT: "0", GOGC: "800", ...this.environment };
    const result = spawnSync(this.binary, words, { cwd, env, encoding: "utf8", timeout: 120_000 });
    if (result.error) throw result.error;
    return result;
  }
}

/** Old engines move an object between no key and index 0 as they write state, and that is no import. */
const isAmong = (objects: ReadonlyMap<string, { id: string }>, id: string): boolean =>
  [...objects.values()].some((each) => each.id === id);
