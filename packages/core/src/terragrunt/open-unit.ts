import { isTofuFile } from "../config/module-loader.js";
import { once, remember } from "../source/once.js";
import type { Checkout } from "./checkout.js";
import { Configuration } from "./configuration.js";
import { findSource } from "./module-source.js";
import { Reading, type Invocation, type Outputs } from "./reading.js";
import { editedPath } from "./stack.js";
import { findStatePlace, readOutputs } from "./state-file.js";
import { WorkingFolder } from "./working-folder.js";

const invocations = new WeakMap<Checkout, Map<object, Map<string, Invocation>>>();

/** The one object for equal invocations, so that what is read under one serves every unit. */
function sharedInvocation(checkout: Checkout, invocation: Invocation, purpose = ""): Invocation {
  const { env, ...rest } = invocation;
  const byEnv = remember(invocations, checkout, () => new Map<object, Map<string, Invocation>>());
  const known = remember(byEnv, env, () => new Map<string, Invocation>());
  return remember(known, purpose + JSON.stringify(rest), () => ({ ...invocation }));
}

function open(checkout: Checkout, invocation: Invocation, unit: string, outputs: Reading["outputsOf"]) {
  const path = checkout.unitFileIn(unit);
  if (path === undefined) return undefined;
  const reading = new Reading(checkout, invocation, unit, outputs);
  const parsed = checkout.parseOwn(editedPath(reading, path));
  return parsed && new Configuration(reading, parsed, path);
}

/** Another unit, for its source or its backend. Its own dependencies stay unread, so no chain of them is followed. */
export const openOtherUnit = (checkout: Checkout, invocation: Invocation, unit: string): Configuration | undefined =>
  open(checkout, forOtherUnits(checkout, invocation), unit, () => "unseen");

/** How other units than the one under check are read. */
export function forOtherUnits(checkout: Checkout, { env, given, distrustsDefaults = false }: Invocation): Invocation {
  return sharedInvocation(
    checkout,
    { command: "plan", env, given, isWholeEnv: false, distrustsDefaults },
    "another unit",
  );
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
  const invocation = sharedInvocation(checkout, given);
  const known = remember(outputsByUnit, invocation, () => new Map<string, Outputs>());
  return open(checkout, invocation, unit, (dependency) =>
    remember(known, dependency, () =>
      outputsOf(openOtherUnit(checkout, { ...invocation, distrustsDefaults: false }, dependency)),
    ),
  );
}
