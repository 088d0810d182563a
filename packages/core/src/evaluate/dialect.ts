import { compareVersions } from "../version/version.js";
import type { Host } from "./scope.js";

/** How one engine version evaluates. */
export interface Dialect {
  /** Before 0.12 the language was another, with looser types. */
  readonly legacy: boolean;
  /** `list()` and `map()` exist. */
  readonly hasListAndMap: boolean;
  /** It keeps facts about unknown values, such as a string's prefix. */
  readonly refines: boolean;
  /** A conditional's result has the marks of both branches. */
  readonly marksBothBranches: boolean;
  /** One operand can decide `&&` and `||`. */
  readonly shortCircuits: boolean;
  /** It is newer than our table of functions. */
  readonly mayHaveNewFunctions: boolean;
}

function dialectOfEngine(engine: Host["engine"]): Dialect {
  const since = (terraform: string, opentofu = terraform): boolean =>
    compareVersions(engine.version, engine.product === "opentofu" ? opentofu : terraform) >= 0;
  return {
    legacy: !since("0.12"),
    hasListAndMap: !since("0.15"),
    refines: since("1.6"),
    marksBothBranches: since("1.10", "1.11"),
    shortCircuits: since("1.12", "1.10"),
    mayHaveNewFunctions: since("1.16", "1.12"),
  };
}

/** The dialect of a run's engine. */
export const dialectOf = (host: Host): Dialect => (host.dialect ??= dialectOfEngine(host.engine));
