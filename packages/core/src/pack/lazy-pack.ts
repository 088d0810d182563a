import { once } from "../source/once.js";
import { API_VERSION, type Pack } from "./pack.js";

/**
 * A pack that is loaded when its provider first appears. Reading its `provider` or `rules` loads it, so ask
 * `isPackFor` first. `sources` repeats those of its provider.
 */
export function lazyPack(name: string, sources: readonly string[], load: () => Pack): Pack {
  const loaded = once(load);
  return {
    apiVersion: API_VERSION,
    name,
    lazySources: sources,
    get provider() {
      return loaded().provider;
    },
    get rules() {
      return loaded().rules;
    },
  };
}

/** The source addresses of a pack's provider. It does not load a lazy pack. */
export const sourcesOf = (pack: Pack): readonly string[] => pack.lazySources ?? pack.provider?.sources ?? [];

/** Whether a pack describes this provider. It does not load a lazy pack. */
export const isPackFor = (pack: Pack, source: string): boolean => sourcesOf(pack).includes(source);
