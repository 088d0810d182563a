import type { LogEvent } from "../model/log-event.js";
import { sourcesOf } from "../pack/lazy-pack.js";
import type { Pack } from "../pack/pack.js";
import type { EventInContext } from "./event-in-context.js";
import { withoutId } from "./secret-ids.js";

/** The short names of a pack's providers: `google` and `google-beta`. A pack may be named otherwise. */
export function providerNames(pack: Pack): string[] {
  const names = sourcesOf(pack).map((source) => source.slice(source.lastIndexOf("/") + 1));
  return names.length > 0 ? names : [pack.name];
}

/**
 * Whether an error comes from a pack's provider. It is `unlikely` where the run is about another provider, and the
 * pack's may yet have failed while it was being configured.
 */
export type Ownership = "own" | "possible" | "unlikely" | "other";

/** An error without the ID and other values, which may be named after any cloud. */
function ownWords({ text, id }: LogEvent): string {
  const rest = id === undefined ? text : withoutId(text, id);
  return rest.replace(/"[^"]*"|\([^()]*\)/g, "");
}

/** Tells whether a pack's signatures may speak of an error. A pack without a provider speaks of all. */
export function ownershipOf(pack: Pack, { event, origin }: EventInContext): Ownership {
  if (sourcesOf(pack).length === 0) return "own";
  const names = providerNames(pack);
  if (origin.provider !== undefined && names.includes(origin.provider)) return "own";

  // A stack names the provider's module, and an SDK's errors name its cloud: `googleapi`.
  const words = [ownWords(event), ...event.frames].join(" ").toLowerCase();
  const isNamed = names.some((name) => words.includes(name));
  if (origin.provider !== undefined) return origin.isProven && !isNamed ? "other" : "unlikely";

  const inRun = origin.providersOfRun();
  if (inRun.size === 0) return isNamed ? "own" : "possible";
  if (!names.some((name) => inRun.has(name))) return "unlikely";
  return isNamed || inRun.size === 1 ? "own" : "possible";
}
