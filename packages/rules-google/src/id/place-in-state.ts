import { firstSet, unknown, type Fact, type Subject } from "@tfcustoms/core";
import { rewrite } from "./rewrite.js";

const PLACES = {
  project: /^projects\/([^/]+)\//,
  region: /^projects\/[^/]+\/(?:regions|locations)\/([^/]+)\//,
  zone: /^projects\/[^/]+\/(?:zones|locations)\/([^/]+)\//,
  location: /^projects\/[^/]+\/(?:regions|zones|locations)\/([^/]+)\//,
};

/** Whether a subject is an object in state, and not a block of the configuration. */
export const isStateObject = (subject: Subject): boolean => "fate" in subject;

/**
 * Where an object is by its `id` or self link, for a state that has no attribute that says so. Today's provider
 * configuration is no guide, since the object may have been made under another.
 */
export function placeInState(object: Subject, name: keyof typeof PLACES): Fact {
  const read = (attribute: string): Fact =>
    rewrite(object.get(attribute), (text) => PLACES[name].exec(text.replace(/^https:.*?\/(?=projects\/)/, ""))?.[1]);
  return firstSet(read("id"), read("self_link"), unknown(`state holds no ${name} for ${object.address}`));
}
