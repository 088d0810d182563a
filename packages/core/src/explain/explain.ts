import type { ModuleLoader } from "../config/module-loader.js";
import type { Options } from "../load/options.js";
import type { Document } from "../source/document.js";
import { InputError } from "../source/input-error.js";
import type { Explanation } from "./explanation.js";

/** Explains a run from its log. */
export function explain(log: Document, _loader: ModuleLoader, _options: Options): Explanation {
  throw new InputError(`${log.name} cannot be explained: this build has no log reader.`);
}
