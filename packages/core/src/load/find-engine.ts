import { literalText } from "../config/body.js";
import { chooseEngine, type Clue } from "../config/choose-engine.js";
import { pinnedVersion, type Pin } from "../config/engine-pin.js";
import { featuresOf } from "../config/features.js";
import type { LockFile } from "../config/lock-file.js";
import { isTofuFile } from "../config/module-loader.js";
import type { ModuleNode } from "../config/module-tree.js";
import type { Entry } from "../source/files.js";
import { flatten } from "../source/flatten.js";
import type { Plan } from "../state/parse-plan.js";
import { createEngine, parseEngine, type Engine } from "../version/engine.js";
import type { Product, Trait } from "../version/traits.js";
import { parseVersion } from "../version/version.js";

/** Terraform or OpenTofu. It is needed before any file is parsed, since the two read different files. */
export function findProduct(
  option: string | undefined,
  pins: readonly Pin[],
  entries: readonly Entry[],
  lock: LockFile | undefined,
  plan: Plan | undefined,
): Product {
  if (option !== undefined) return parseEngine(option).product;
  if (plan?.isOpenTofu || lock?.fromOpenTofu || entries.some(({ name }) => isTofuFile(name))) return "opentofu";
  if (lock?.versions.size && pins.some(({ product }) => product === "terraform")) return "terraform";
  return pins[0]?.product ?? "terraform";
}

/** What points to the engine's version. */
export interface EngineEvidence {
  readonly product: Product;
  readonly option: string | undefined;
  readonly pins: readonly Pin[];
  readonly nodes: readonly ModuleNode[];
  readonly lock: LockFile | undefined;
  readonly plan: Plan | undefined;
  /** The version that last wrote the state. */
  readonly stateVersion: string | undefined;
}

export function findEngine({ product, option, pins, nodes, lock, plan, stateVersion }: EngineEvidence): Engine {
  const asked = option === undefined ? undefined : parseEngine(option).constraint;
  if (asked !== undefined && !asked.startsWith("~>")) return createEngine(product, asked.replace(/^v/, ""), "--engine");
  // Only the engine that made a plan can apply it.
  const planned = plan?.priorState.engineVersion;
  if (planned !== undefined && parseVersion(planned) && asked === undefined) {
    return createEngine(product, planned, "the plan");
  }
  const pin = asked === undefined ? pins.find((each) => each.product === product) : undefined;
  const ofRoot = (nodes[0]?.module.requiredVersions ?? []).flatMap((each) => literalText(each) ?? []);
  const pinned = pin && pinnedVersion(pin, ofRoot);
  if (pin && pinned !== undefined) return { ...createEngine(product, pinned, pin.source), isPinned: true };

  const modules = [...new Set(nodes.map(({ module }) => module))];
  const required = new Set(
    modules.flatMap((module) => module.requiredVersions.flatMap((each) => literalText(each) ?? [])),
  );
  const clues: Clue[] = [
    ...(asked === undefined ? [] : [{ constraint: asked, source: "--engine" }]),
    ...[...required].map((constraint) => ({ constraint, source: "required_version" })),
    ...(stateVersion === undefined ? [] : [{ constraint: `>= ${stateVersion}`, source: "the state" }]),
  ];
  const traits = new Set<Trait>(flatten(modules.map(featuresOf)).map(({ trait }) => trait));
  if (lock) traits.add("lockFile");
  if (modules.some(({ requirements }) => [...requirements.values()].some(({ source }) => source))) {
    traits.add("providerSources");
  }
  return chooseEngine(product, clues, traits);
}
