import { type Fact, firstSet, type Subject, unknown } from "@tfcustoms/core";
import { rewriteName } from "./rewrite.js";

const PLACES = {
  project: /^projects\/([^/]+)\//,
  region: /^projects\/[^/]+\/(?:regions|locations)\/([^/]+)\//,
  zone: /^projects\/[^/]+\/(?:zones|locations)\/([^/]+)\//,
  location: /^projects\/[^/]+\/(?:regions|zones|locations)\/([^/]+)\//,
};

/**
 * Where an object is by its `id` or self link, for a state that has no attribute that says so. Today's provider
 * configuration is no guide, since the object may have been made under another.
 */
export function placeInState(object: Subject, name: keyof typeof PLACES): Fact {
  const read = (attribute: string): Fact =>
    rewriteName(
      object.get(attribute),
      (text) => PLACES[name].exec(text.replace(/^https:.*?\/(?=projects\/)/, ""))?.[1],
    );
  return firstSet(read("id"), read("self_link"), unknown(`state holds no ${name} for ${object.address}`));
}
