import { argument, literalText } from "../config/body.js";
import { objectOf, parseDocument } from "../source/document.js";
import { LIMITS } from "../source/limits.js";
import { readIfPresent } from "../source/text.js";
import type { Block } from "../syntax/tree.js";
import { fromJson } from "../value/json.js";
import { SECRET, withMarks, type Value } from "../value/value.js";
import type { Checkout } from "./checkout.js";
import type { Configuration } from "./configuration.js";
import type { Outputs } from "./reading.js";
import { member, textOf } from "./values.js";
import type { WorkingFolder } from "./working-folder.js";

/** Where a unit keeps the state of its default workspace. */
export interface StatePlace {
  /** `local`, `s3` and so on. Undefined where that is out of sight. */
  readonly backend: string | undefined;
  /** The local backend's file, which need not exist. Undefined where it cannot be told. */
  readonly file: string | undefined;
}

/** `block` gives the module's `backend` or `cloud` block, or `unseen` where a file that may hold one is not read. */
export function findStatePlace(
  configuration: Configuration,
  folder: () => WorkingFolder,
  block: () => Block | "unseen" | undefined,
): StatePlace {
  const { checkout } = configuration.reading;
  const unit = configuration.own.directory;
  const local = (path: string | undefined): StatePlace => {
    if (path === undefined) return { backend: "local", file: undefined };
    if (/^(?:[A-Za-z]:)?[/\\]/.test(path)) return { backend: "local", file: checkout.resolve(unit, path) };
    // A relative path starts in the cache. A file that lies in the unit is copied there.
    const { cached } = folder().source;
    const inUnit = checkout.resolve(unit, path);
    const inCache = cached === undefined ? undefined : checkout.resolve(cached, path);
    const isInCache = inCache !== undefined && checkout.entry(inCache) && !checkout.entry(inUnit);
    return { backend: "local", file: isInCache ? inCache : inUnit };
  };

  const remoteState = configuration.remoteState();
  if (remoteState) {
    const backend = textOf(remoteState.get("backend"));
    if (backend !== "local") return { backend, file: undefined };
    const path = member(remoteState.get("config"), "path");
    return local(path ? textOf(path) : "terraform.tfstate");
  }
  const written = configuration.unreadFile() ? "unseen" : block();
  if (written === "unseen") return { backend: undefined, file: undefined };
  if (written && written.labels[0] !== "local") return { backend: written.labels[0] ?? "cloud", file: undefined };
  const path = argument(written, "path");
  return local(path ? literalText(path) : "terraform.tfstate");
}

/** The outputs in a local state. Where there is no file, the unit has not been applied. */
export function readOutputs({ loader }: Checkout, file: string | undefined): Outputs {
  if (file === undefined) return "unseen";
  const content = readIfPresent(loader.files, file, LIMITS.documentBytes);
  const outputs = new Map<string, Value>();
  if (!content?.length) return outputs;
  const state = parseDocument({ name: file, content }, "It is the state of a dependency: restore it.");
  if (state.version !== 4) return "unseen";
  for (const [name, output] of Object.entries(objectOf(state.outputs))) {
    const { value, sensitive } = objectOf(output);
    outputs.set(name, withMarks(fromJson(value), sensitive === true ? SECRET : 0));
  }
  return outputs;
}
