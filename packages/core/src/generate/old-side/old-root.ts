import { ModuleLoader, isConfigFile } from "../../config/module-loader.js";
import { findMissing } from "../../imports/find-target.js";
import { analyse } from "../../analysis/analyse.js";
import type { Analysis } from "../../analysis/analysis.js";
import { loadInputs, type Inputs } from "../../load/inputs.js";
import type { Document } from "../../source/document.js";
import { InputError, isInputError } from "../../source/input-error.js";
import { joinPath } from "../../source/path.js";
import type { State } from "../../state/state.js";
import { createEngine, throughTerragrunt, type Engine } from "../../version/engine.js";
import { RELEASES, type Product } from "../../version/traits.js";
import { withoutChoosing } from "../../environments/in-environment.js";
import { isUnitFile } from "../../terragrunt/file-names.js";

/** What is known of the side that the objects leave. */
export interface OldRoot {
  /** The oldest release that it may run, since advice for a newer one may be refused or misread. */
  readonly engine: Engine;
  /** Its configuration with the old state. Undefined where that is out of sight. */
  readonly analysis: Analysis | undefined;
  /** The workspace that the state belongs to, where its path tells. */
  readonly workspace: string | undefined;
}

const minorOf = (version: string): string => version.split(".", 2).join(".");

/** State names no product, but each product has its own registry, and OpenTofu has fewer releases. */
function productOf({ instances, engineVersion = "" }: State, newSide: Product): Product {
  const uses = (registry: string): boolean => instances.some(({ provider }) => provider.includes(registry));
  if (uses("registry.opentofu.org/")) return "opentofu";
  if (uses("registry.terraform.io/")) return "terraform";
  return RELEASES[newSide].some((release) => minorOf(release) === minorOf(engineVersion)) ? newSide : "terraform";
}

/** The root module whose local backend would keep its state at a path, or else the path's folder. */
function placeOfState(file: string): { directory: string; workspace: string | undefined } {
  const path = joinPath(".", file);
  const workspace = /(?:^|\/)terraform\.tfstate\.d\/([^/]+)\/terraform\.tfstate$/.exec(path)?.[1];
  if (workspace !== undefined) return { directory: joinPath(path, "../../.."), workspace };
  return {
    directory: joinPath(path, ".."),
    workspace: /(?:^|\/)terraform\.tfstate$/.test(path) ? "default" : undefined,
  };
}

function loadOldRoot(
  newSide: Inputs,
  directory: string,
  state: Document,
  product: Product,
  workspace?: string,
): Analysis {
  const { files, packs, options } = newSide;
  const loader = new ModuleLoader(files, options.cache);
  if (!loader.list(directory)?.some((entry) => isConfigFile(entry) || isUnitFile(entry)))
    throw new InputError(`${directory} is to be the old root module, and holds no Terraform configuration.`);
  if (files.realPath(directory) === files.realPath(newSide.directory))
    throw new InputError(`${directory} is the new root module, and the old one is wanted.`);
  const inputs = loadInputs(loader, { packs, directory, state, engine: product, workspace, cache: options.cache });
  // A block in a file that does not parse would count as deleted already.
  const [fault] = inputs.nodes.flatMap(({ module }) => module.diagnostics);
  if (fault) throw new InputError(fault.message, fault.at);
  return analyse(withoutChoosing(loader, inputs), { distrustsDefaults: true });
}

/** A pulled state may lie in any folder. One that declares none of its objects is not its root module. */
function beside(state: State, isLocalState: boolean, load: () => Analysis): Analysis | undefined {
  try {
    const analysis = load();
    const declaresAny = state.instances.some(({ address }) => !findMissing(analysis, address, false));
    return isLocalState || declaresAny ? analysis : undefined;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

function oldestVersion(found: Engine | undefined, { engineVersion }: State, product: Product): string {
  if (!found) return engineVersion ?? RELEASES[product][0] ?? "";
  const oldest = found.older[0] ?? found.version;
  // The last patch stands for a whole minor version, and state names the one that really ran.
  return engineVersion !== undefined && minorOf(engineVersion) === minorOf(oldest) ? engineVersion : oldest;
}

/** Reads the old root module from the folder that is named, or else from where the state lies. */
export function findOldRoot(newSide: Inputs, document: Document, state: State, named: string | undefined): OldRoot {
  const product = productOf(state, newSide.engine.product);
  const place = placeOfState(document.name);
  const directory = joinPath(".", named ?? place.directory);
  const liesThere = newSide.files.realPath(directory) === newSide.files.realPath(place.directory);
  const workspace = liesThere ? place.workspace : undefined;
  const load = (): Analysis => loadOldRoot(newSide, directory, document, product, workspace);
  const analysis = named === undefined ? beside(state, workspace !== undefined, load) : load();

  const engine = createEngine(product, oldestVersion(analysis?.inputs.engine, state, product), "the old state");
  const unit = analysis?.inputs.unit;
  // Other units may use its source, and a block that is deleted there would destroy their objects.
  if (unit?.hasSource) return { engine: throughTerragrunt(engine), analysis: undefined, workspace: undefined };
  if (unit) return { engine: throughTerragrunt(engine), analysis, workspace };
  return { engine, analysis, workspace: analysis && workspace };
}
