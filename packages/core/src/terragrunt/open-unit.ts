import { isTofuFile } from "../config/module-loader.js";
import { once, remember } from "../source/once.js";
import { childPath } from "../source/path.js";
import type { Checkout } from "./checkout.js";
import { Configuration } from "./configuration.js";
import { isUnitFile } from "./file-names.js";
import { findSource } from "./module-source.js";
import { Reading, type Invocation, type Outputs } from "./reading.js";
import { editedPath } from "./stack.js";
import { findStatePlace, readOutputs } from "./state-file.js";
import { WorkingFolder } from "./working-folder.js";

const invocations = new WeakMap<Checkout, Map<object, Map<string, Invocation>>>();

/** The one object for equal invocations, so that what is read under one serves every unit. */
export function shared(checkout: Checkout, invocation: Invocation, purpose = ""): Invocation {
  const { env, ...rest } = invocation;
  const byEnv = remember(invocations, checkout, () => new Map<object, Map<string, Invocation>>());
  const known = remember(byEnv, env, () => new Map<string, Invocation>());
  return remember(known, purpose + JSON.stringify(rest), () => ({ ...invocation }));
}

function open(checkout: Checkout, invocation: Invocation, unit: string, outputs: Reading["outputsOf"]) {
  const name = checkout.list(unit).find(isUnitFile)?.name;
  if (name === undefined) return undefined;
  const reading = new Reading(checkout, invocation, unit, outputs);
  const path = childPath(unit, name);
  const parsed = checkout.parse(editedPath(reading, path));
  // JSON cannot tell Terragrunt's blocks from its arguments as it is parsed here.
  const body = name.endsWith(".json") ? { attributes: [], blocks: [] } : parsed?.body;
  return parsed && body && new Configuration(reading, { ...parsed, body }, path);
}

/** Another unit, for its source or its backend. Its own dependencies stay unread, so no chain of them is followed. */
export function glanceAt(checkout: Checkout, { env, given }: Invocation, unit: string): Configuration | undefined {
  const invocation = shared(checkout, { command: "plan", env, given, isWholeEnv: false }, "another unit");
  return open(checkout, invocation, unit, () => "unseen");
}

function outputsOf(configuration: Configuration | undefined): Outputs {
  if (!configuration) return "unseen";
  const { checkout, invocation } = configuration.reading;
  if ((invocation.env.TF_WORKSPACE || "default") !== "default") return "unseen";
  const folder = once(() => new WorkingFolder(configuration, findSource(configuration), false));
  const { file } = findStatePlace(configuration, folder, () => {
    const { directory, cause } = folder().source;
    if (cause || folder().unreadFiles("config").length > 0) return "unseen";
    const loader = folder().loader();
    const isTofu = loader.list(directory)?.some(({ name }) => isTofuFile(name));
    return loader.load(directory, isTofu ? "opentofu" : "terraform")?.backend;
  });
  return readOutputs(checkout, file);
}

const outputsByUnit = new WeakMap<Invocation, Map<string, Outputs>>();

/** The configuration of the unit in a folder. Undefined where that is no unit. */
export function openUnit(checkout: Checkout, given: Invocation, unit: string): Configuration | undefined {
  const invocation = shared(checkout, given);
  const known = remember(outputsByUnit, invocation, () => new Map<string, Outputs>());
  return open(checkout, invocation, unit, (dependency) =>
    remember(known, dependency, () => outputsOf(glanceAt(checkout, invocation, dependency))),
  );
}
